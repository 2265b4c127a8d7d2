/** Trains and measures the model {@code neural}. It reads slowly, so most sets are sampled. */
@NullMarked
package org.textcoherence.bench.neural;

import org.jspecify.annotations.NullMarked;
