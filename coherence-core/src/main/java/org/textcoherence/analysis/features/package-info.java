/**
 * Describes an analysed text as named numbers. Not exported: callers choose extractors by id.
 *
 * <ul>
 *   <li>{@code grid} reads the entity grid alone;
 *   <li>{@code discourse} reads what transfers between genres;
 *   <li>{@code lexical} reads the words that tell one genre's order.
 * </ul>
 *
 * <p>This package holds what they share. Most features count something in each sentence or
 * transition and divide by the number of sentences. All cost linear time. A feature's name keeps
 * its meaning for good, since stored models refer to it: to change one, add a new name.
 */
@NullMarked
package org.textcoherence.analysis.features;

import org.jspecify.annotations.NullMarked;
