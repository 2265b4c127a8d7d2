/**
 * The five stages that a plugin can replace, and the providers through which they are found.
 *
 * <pre>
 * text ─Parser→ Document ─CoreferenceResolver→ entities ─RoleAssigner→ EntityGrid
 *      ─FeatureExtractor→ FeatureVector ─Scorer trained by a Ranker→ score
 * </pre>
 *
 * <p>To add a stage, implement its interface and its {@link org.textcoherence.spi.Provider}, such
 * as {@link org.textcoherence.spi.ParserProvider}, and name the provider's class in {@code
 * META-INF/services} or in a {@code provides} clause. Callers then choose it by its id. The
 * built-in stages are found in the same way. {@code coherence-testkit} has a contract test for each
 * stage.
 *
 * <p>Stages are thread-safe and give the same result on every run. Methods added to these
 * interfaces in later releases have defaults.
 */
@NullMarked
package org.textcoherence.spi;

import org.jspecify.annotations.NullMarked;
