/**
 * Measures how well a text's sentences hang together. Start at {@link org.textcoherence.Coherence}.
 *
 * <pre>{@code
 * Coherence coherence = Coherence.create();
 * Verdict verdict = coherence.check("Heat pumps move heat. They need little power to do it.");
 * }</pre>
 *
 * <p>A text flows one way, as immutable values:
 *
 * <pre>
 * text → pipeline (parser → analysis) → judging → verdict, score, explain, ordering, segment
 * </pre>
 *
 * <p>{@code training} and {@code evaluation} work on a {@code corpus}.
 */
@NullMarked
package org.textcoherence;

import org.jspecify.annotations.NullMarked;
