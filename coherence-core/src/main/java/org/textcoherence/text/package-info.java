/**
 * What a caller hands in.
 *
 * <p>A {@link org.textcoherence.text.Text} is raw prose, Markdown, a list of sentences, a parsed
 * document or a bare grid. {@link org.textcoherence.text.Limits} bounds how large it may be.
 *
 * <pre>{@code
 * coherence.score(Text.ofMarkdown(answer));
 * coherence.score(Text.ofSentences(List.of("Pumps move heat.", "They need little power.")));
 * }</pre>
 */
@NullMarked
package org.textcoherence.text;

import org.jspecify.annotations.NullMarked;
