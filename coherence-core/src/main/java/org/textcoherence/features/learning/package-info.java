/**
 * The small models that the extractors of {@code general} fit for themselves: a network over
 * numbered cues, and weights of hashed words. Both learn by seeded AdaGrad, alike on every machine.
 */
@NullMarked
package org.textcoherence.features.learning;

import org.jspecify.annotations.NullMarked;
