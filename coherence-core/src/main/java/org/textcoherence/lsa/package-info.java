/**
 * Latent semantic analysis: how close in meaning two sentences are, even with no word in common.
 *
 * <p>An {@link org.textcoherence.lsa.LsaSpace} gives each word a vector. It is the bundled one, a
 * file, or what an {@link org.textcoherence.lsa.LsaSpaceBuilder} makes of a corpus by counting
 * lemmas in passages, weighting the counts and reducing them by SVD. The mean of a sentence's words
 * is its {@link org.textcoherence.lsa.SentenceVector}.
 *
 * <p>{@link org.textcoherence.analysis.features.lsa.LsaFeatureProvider} offers the mean cosine of
 * adjacent sentences as a feature. Like any extractor that needs a space, it gets one from a {@link
 * org.textcoherence.lsa.SpaceSetting}, which also ties a trained model to that space.
 */
@NullMarked
package org.textcoherence.lsa;

import org.jspecify.annotations.NullMarked;
