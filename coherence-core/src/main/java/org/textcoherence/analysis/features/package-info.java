/**
 * The extractors, which turn an analysis into evidence. Callers choose them by id. Start at {@code
 * health.HealthExtractor}, the simplest of the default model's.
 *
 * <ul>
 *   <li>{@code flow}, {@code focus} and {@code health} make the default model, and fit the {@code
 *       classifiers} for themselves;
 *   <li>{@code grid} reads the entity grid alone, and {@code lsa} an LSA space;
 *   <li>{@code discourse} reads what transfers between genres;
 *   <li>{@code genre} reads the words that tell one genre's order.
 * </ul>
 *
 * <p>This package holds what they share. All cost linear time. A feature's name keeps its meaning
 * for good, since stored models refer to it: to change one, add a new name.
 */
@NullMarked
package org.textcoherence.analysis.features;

import org.jspecify.annotations.NullMarked;
