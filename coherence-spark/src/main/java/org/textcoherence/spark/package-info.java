/**
 * Verdicts, scores, percentiles and segments as Spark SQL functions.
 *
 * <p>A {@link org.textcoherence.spark.CoherenceFunction} is made on the driver and carries its
 * model to the executors. Each executor builds one {@link org.textcoherence.Coherence} from it,
 * which all of its tasks share.
 */
@NullMarked
package org.textcoherence.spark;

import org.jspecify.annotations.NullMarked;
