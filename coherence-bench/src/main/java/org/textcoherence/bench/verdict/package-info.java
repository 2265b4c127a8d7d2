/** Fits the verdict's classifiers, and measures the verdict on real text. */
@NullMarked
package org.textcoherence.bench.verdict;

import org.jspecify.annotations.NullMarked;
