/**
 * Finds the order of sentences that a model scores highest.
 *
 * <p>Ask {@code Coherence.order} or {@code Coherence.insert} for an {@link
 * org.textcoherence.ordering.Ordering}. Up to six sentences, every order is scored. For more, a
 * seeded search with a fixed budget starts from what the model says about each two sentences.
 */
@NullMarked
package org.textcoherence.ordering;

import org.jspecify.annotations.NullMarked;
