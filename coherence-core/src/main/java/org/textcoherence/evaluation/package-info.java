/**
 * Measures a model on a corpus: pairwise accuracy, correlation with ratings, and sentence ordering.
 * Start at {@link org.textcoherence.evaluation.Evaluator}.
 *
 * <p>Every figure is an {@link org.textcoherence.evaluation.Estimate} whose interval resamples
 * documents, since the pairs of one document are not independent.
 *
 * <pre>{@code
 * Evaluation evaluation = Evaluator.of(coherence).evaluate(corpus);
 * evaluation.accuracy().ifPresent(System.out::println);
 * }</pre>
 */
@NullMarked
package org.textcoherence.evaluation;

import org.jspecify.annotations.NullMarked;
