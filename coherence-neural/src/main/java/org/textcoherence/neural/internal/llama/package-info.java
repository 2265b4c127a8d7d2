/**
 * Runs a model of the Llama family (Touvron et al., 2023) from its {@code config.json}, {@code
 * tokenizer.json} and {@code model.safetensors}. A pass reads a prefix tree of tokens under an
 * attention mask, so it serves many short passages, or many continuations of one. Start at {@code
 * LanguageModel}.
 */
@NullMarked
package org.textcoherence.neural.internal.llama;

import org.jspecify.annotations.NullMarked;
