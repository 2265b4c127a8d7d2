/**
 * Work on many texts at once: streaming, bounded in memory, and in input order.
 *
 * <pre>{@code
 * try (Stream<Score> scores = Batch.onAllCores().map(Files.lines(corpus), coherence::score)) {
 *   scores.forEachOrdered(System.out::println);
 * }
 * }</pre>
 */
@NullMarked
package org.textcoherence.batch;

import org.jspecify.annotations.NullMarked;
