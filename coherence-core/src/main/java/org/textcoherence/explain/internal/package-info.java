/**
 * Rates a text's flow. This is no API: it is public only so that the benchmarks can fit its
 * weights.
 *
 * <p>{@code Threads} follows each word and entity from sentence to sentence. {@link
 * org.textcoherence.explain.internal.Cues} turns the threads, LSA cosines and a few signs of style
 * into numbers, and {@link org.textcoherence.explain.internal.Flow} weighs them by logistic
 * regression: first whether each sentence belongs, then whether each transition holds.
 */
@NullMarked
package org.textcoherence.explain.internal;

import org.jspecify.annotations.NullMarked;
