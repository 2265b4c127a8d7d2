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
 *
 * <p>The sign test also goes by document: a model wins a document if it gets more of its pairs
 * right than the other does. Where pairs join two documents, as with ratings, it takes a seeded
 * sample of them in which each document occurs once. The papers tested by pair, which overstates
 * significance; {@code tables.PaperTables} prints both.
 */
@NullMarked
package org.textcoherence.evaluation;

import org.jspecify.annotations.NullMarked;
