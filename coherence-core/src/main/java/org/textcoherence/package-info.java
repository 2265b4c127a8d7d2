/**
 * Measures how well a text's sentences hang together. Start at {@link org.textcoherence.Coherence}.
 *
 * <pre>{@code
 * Coherence coherence = Coherence.create();
 * Score score = coherence.score("Heat pumps move heat. They need little power to do it.");
 * }</pre>
 *
 * <p>A text flows one way, as immutable values, and each step has its package:
 *
 * <pre>
 * text → pipeline (parser → coreference → roles → features) → model → score
 * </pre>
 *
 * <p>{@code explain} and {@code ordering} build on the score. {@code training} and {@code
 * evaluation} work on a {@code corpus}.
 */
@NullMarked
package org.textcoherence;

import org.jspecify.annotations.NullMarked;
