/**
 * Joins the stages that lead from a text to its features.
 *
 * <pre>
 * text ─Parser→ Document ─CoreferenceResolver, RoleAssigner→ Analysis ─FeatureExtractor→ features
 * </pre>
 *
 * <p>A {@link org.textcoherence.pipeline.Recipe} names the stages and their settings, a {@link
 * org.textcoherence.pipeline.Preset} is a recipe that we recommend, and a {@link
 * org.textcoherence.pipeline.Pipeline} is a recipe with its stages loaded. Use a pipeline to train,
 * or to get grids and features without a model.
 *
 * <pre>{@code
 * Pipeline pipeline = Pipeline.builder().preset(Preset.PAPER).setting("max-length", 2).build();
 * FeatureVector features = pipeline.features(pipeline.analyze(Text.of(text)));
 * }</pre>
 */
@NullMarked
package org.textcoherence.pipeline;

import org.jspecify.annotations.NullMarked;
