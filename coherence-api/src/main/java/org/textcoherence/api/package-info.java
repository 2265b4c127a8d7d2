/**
 * The immutable values that flow from a text to its score.
 *
 * <pre>
 * text → Document → Entity list → EntityGrid → FeatureVector → score
 * </pre>
 *
 * <p>A {@link org.textcoherence.api.Document} holds sentences of tokens in Universal Dependencies.
 * Its mentions are grouped into {@link org.textcoherence.api.Entity entities}, and the role of each
 * entity in each sentence makes the {@link org.textcoherence.api.EntityGrid}. An {@link
 * org.textcoherence.api.Analysis} keeps the three together for the feature extractors, and a {@link
 * org.textcoherence.api.Scorer} turns their {@link org.textcoherence.api.FeatureVector} into a
 * number.
 *
 * <p>Indices start at 0, ranges are half-open, and character offsets count UTF-16 units. Bad input,
 * settings, files and plugins each have a subclass of {@link
 * org.textcoherence.api.CoherenceException}.
 */
@NullMarked
package org.textcoherence.api;

import org.jspecify.annotations.NullMarked;
