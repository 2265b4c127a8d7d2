/**
 * Learns a model from a corpus. It needs a ranker on the class path, such as {@code
 * coherence-svm}'s.
 *
 * <pre>{@code
 * try (Pipeline pipeline = Pipeline.builder().preset(Preset.DOMAIN).build()) {
 *   Trainer.of(pipeline).train(Corpus.ofTexts(texts)).save(Path.of("reports.model"));
 * }
 * }</pre>
 */
@NullMarked
package org.textcoherence.training;

import org.jspecify.annotations.NullMarked;
