/**
 * Measures speed, memory and size. {@link org.textcoherence.bench.speed.Report} runs everything and
 * prints the tables of docs/speed.md. Each measurement has a JVM of its own.
 */
@NullMarked
package org.textcoherence.bench.speed;

import org.jspecify.annotations.NullMarked;
