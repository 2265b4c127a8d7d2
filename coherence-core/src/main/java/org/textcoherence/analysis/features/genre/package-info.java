/**
 * Features that learn one genre: which words come early or late, and which follow which. They do
 * not transfer to another. Each fits a ridge regression on the hashed words of the training texts;
 * start at {@code GenreExtractor}.
 *
 * <p>{@code position} and {@code pairs} each fit a ridge regression on hashed words, from the first
 * 100,000 training sentences, and say nothing until they are fitted. A training text is judged by a
 * regression that left out its fifth of the corpus, or the ranker would trust them too much. They
 * make a model file of about 6 MB.
 */
@NullMarked
package org.textcoherence.analysis.features.genre;

import org.jspecify.annotations.NullMarked;
