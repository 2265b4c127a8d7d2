/**
 * The model {@code neural}, which reads meaning with a small language model in process. Put this
 * module on the class path or the module path, and choose the model by name:
 *
 * <pre>{@code
 * try (Coherence coherence = Coherence.builder().model("neural").build()) {
 *   Score score = coherence.score(text);
 * }
 * }</pre>
 *
 * <p>The first use downloads the language model. Its extractor, also {@code neural}, serves
 * training like any other.
 */
@NullMarked
package org.textcoherence.neural;

import org.jspecify.annotations.NullMarked;
