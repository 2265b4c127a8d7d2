/**
 * Finds the best order of sentences or paragraphs.
 *
 * <p>Ask {@code Coherence.order} or {@code Coherence.insert} for an {@link
 * org.textcoherence.ordering.Ordering}. Where the extractors score pairs of sentences, {@code
 * PairSearch} works on those scores alone. For any other model, {@code Search} scores whole orders:
 * all of them up to six sentences, and beyond that as many as a fixed budget allows.
 *
 * <p>The text is parsed once, and its units are first sorted by their text, so the result does not
 * depend on how they were given. What the search maximises depends on the model:
 *
 * <ul>
 *   <li>{@code general}, {@code neural}, {@code domain}, and any with an extractor that scores
 *       pairs: The expected number of pairs that stand the right way round, plus 0.1 of the
 *       log-odds that each two neighbours adjoin and 1.1 of those that the first opens a text.
 *       Pairs are scored once, and a paragraph by its first and last sentence.
 *   <li>Any other: The score itself: over every order up to six units, and beyond that by a fixed
 *       number of seeded moves.
 * </ul>
 *
 * <p>So another order may score higher than the one that is found. {@code insert} always takes the
 * place that scores highest.
 *
 * <h2>What moves</h2>
 *
 * <ul>
 *   <li>{@code sentence}, the default: Each sentence. The reordered text: The input with its
 *       sentences in each other's places. Headings, list marks, code and tables stay, and so do
 *       sentences that share one link or stressed phrase.
 *   <li>{@code paragraph}: Each paragraph, with the headings before it and the lists, code and
 *       tables after it. A callout or a quotation moves whole. The reordered text: The input with
 *       its paragraphs in each other's places. Front matter, a page's frame, reasoning, tool calls
 *       and a fence that is never closed stay.
 * </ul>
 */
@NullMarked
package org.textcoherence.ordering;

import org.jspecify.annotations.NullMarked;
