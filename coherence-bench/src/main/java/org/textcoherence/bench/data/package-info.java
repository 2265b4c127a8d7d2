/**
 * Reads the data folder that the benchmarks take as their argument. docs/figures.md lays it out.
 */
@NullMarked
package org.textcoherence.bench.data;

import org.jspecify.annotations.NullMarked;
