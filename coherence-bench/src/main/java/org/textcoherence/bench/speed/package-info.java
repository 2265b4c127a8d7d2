/**
 * Measures speed, memory and size. {@link org.textcoherence.bench.speed.SpeedReport} runs
 * everything and prints the table of docs/speed.md. Each measurement has a JVM of its own.
 */
@NullMarked
package org.textcoherence.bench.speed;

import org.jspecify.annotations.NullMarked;
