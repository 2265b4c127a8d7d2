/**
 * Trained models and their files.
 *
 * <p>A {@link org.textcoherence.model.Model} is plain data: the recipe of its pipeline, its
 * weights, where it came from and the scores of its reference texts. Its file is versioned and
 * checksummed, holds no class names, and opens in every later release.
 *
 * <pre>{@code
 * Model model = Model.load(Path.of("news.model"));
 * Coherence coherence = Coherence.builder().model(model).build();
 * }</pre>
 */
@NullMarked
package org.textcoherence.model;

import org.jspecify.annotations.NullMarked;
