/**
 * Weighs a text's evidence with a model. Start at {@link org.textcoherence.judging.Judgement}, of
 * which the score, the verdict and every job are functions. The verdict's checks are in {@code
 * checks}.
 */
@NullMarked
package org.textcoherence.judging;

import org.jspecify.annotations.NullMarked;
