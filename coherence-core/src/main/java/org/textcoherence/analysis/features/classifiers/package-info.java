/**
 * The small models that the extractors of {@code general} fit for themselves: a network over
 * numbered input, and weights of hashed words. Both learn by seeded AdaGrad, alike on every
 * machine.
 */
@NullMarked
package org.textcoherence.analysis.features.classifiers;

import org.jspecify.annotations.NullMarked;
