/**
 * What a caller hands in.
 *
 * <p>A {@link org.textcoherence.text.Text} is plain text, Markdown, HTML, a list of sentences, a
 * parsed document or a bare grid. {@link org.textcoherence.text.Limits} bounds how large it may be.
 *
 * <p>The first three are read into {@link org.textcoherence.text.Block}s before any parser sees
 * them. {@code PlainText}, {@code Markdown} and {@code HtmlText} each fill an {@code Outline},
 * {@code Normalization} cleans the words, and an {@code AlignedText} leads every offset back to the
 * caller's text.
 *
 * <pre>{@code
 * coherence.score(Text.ofMarkdown(answer));
 * coherence.score(Text.ofSentences(List.of("Pumps move heat.", "They need little power.")));
 * }</pre>
 */
@NullMarked
package org.textcoherence.text;

import org.jspecify.annotations.NullMarked;
