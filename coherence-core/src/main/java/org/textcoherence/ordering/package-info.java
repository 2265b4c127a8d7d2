/**
 * Finds the best order of sentences or paragraphs.
 *
 * <p>Ask {@code Coherence.order} or {@code Coherence.insert} for an {@link
 * org.textcoherence.ordering.Ordering}. Where the extractors score pairs of sentences, {@code
 * PairSearch} works on those scores alone. For any other model, {@code Search} scores whole orders:
 * all of them up to six sentences, and beyond that as many as a fixed budget allows.
 */
@NullMarked
package org.textcoherence.ordering;

import org.jspecify.annotations.NullMarked;
