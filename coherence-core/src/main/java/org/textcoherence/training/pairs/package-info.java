/**
 * Turns a corpus into measured pairs, for training and evaluation alike. Not exported.
 *
 * <p>A {@link org.textcoherence.training.pairs.Pairing} streams the corpus, renders each text in
 * its better and worse forms, and keeps only what the caller measures: features to train, or scores
 * to evaluate.
 */
@NullMarked
package org.textcoherence.training.pairs;

import org.jspecify.annotations.NullMarked;
