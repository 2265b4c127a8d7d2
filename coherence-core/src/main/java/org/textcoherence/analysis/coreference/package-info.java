/**
 * Coreference resolvers, which decide the grid's columns.
 *
 * <ul>
 *   <li>{@code none} makes every noun an entity and merges identical nouns.
 *   <li>{@code rules} also links pronouns, names, acronyms, appositives and definite descriptions,
 *       in one pass over the text.
 *   <li>{@code given} takes the chains that came with a CoNLL-U document.
 * </ul>
 *
 * <p>They read a parsed document and give its entities. For {@code rules}, start at {@code
 * Resolution}.
 */
@NullMarked
package org.textcoherence.analysis.coreference;

import org.jspecify.annotations.NullMarked;
