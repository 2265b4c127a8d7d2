/**
 * Features that learn one genre: which words come early or late, and which follow which. They do
 * not transfer to another. Each fits a ridge regression on the hashed words of the training texts;
 * start at {@code GenreExtractor}.
 */
@NullMarked
package org.textcoherence.analysis.features.genre;

import org.jspecify.annotations.NullMarked;
