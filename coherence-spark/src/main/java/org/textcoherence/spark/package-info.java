/**
 * Verdicts, scores, percentiles and segments as Spark SQL functions.
 *
 * <p>A {@link org.textcoherence.spark.CoherenceFunction} is made on the driver and carries its
 * model to the executors. Each executor builds one {@link org.textcoherence.Coherence} from it,
 * which all of its tasks share.
 *
 * <p>An executor keeps the eight most recently used models, or as many as its tasks use at once,
 * and closes the others. Where executors share a machine, set {@code threads} to an executor's
 * cores.
 *
 * <h2>Spark's own libraries</h2>
 *
 * <p>Spark's jars come first on its class path, so the jar avoids depending on their versions.
 *
 * <ul>
 *   <li>Guava, jsoup, commonmark: Renamed, under {@code org.textcoherence.spark.shaded}.
 *   <li>SLF4J: Left out; messages go to Spark's log.
 *   <li>Jackson: Left out; only {@code neural} uses it, and takes Spark's.
 * </ul>
 *
 * <p>The jar holds the classes of {@code coherence-core} and {@code coherence-opennlp}, so a job
 * needs neither as a dependency.
 */
@NullMarked
package org.textcoherence.spark;

import org.jspecify.annotations.NullMarked;
