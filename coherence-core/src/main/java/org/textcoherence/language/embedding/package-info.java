/**
 * Static word embeddings, and what is made of them for a sentence. Start at {@link
 * org.textcoherence.language.embedding.SentenceEmbedding}, which reads a parsed sentence.
 */
@NullMarked
package org.textcoherence.language.embedding;

import org.jspecify.annotations.NullMarked;
