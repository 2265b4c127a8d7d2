/**
 * Measures speed, memory and size. {@link org.textcoherence.bench.speed.SpeedReport} runs
 * everything and prints the table of docs/speed.md. Each rate and each cold start has a JVM of its
 * own, with default options.
 */
@NullMarked
package org.textcoherence.bench.speed;

import org.jspecify.annotations.NullMarked;
