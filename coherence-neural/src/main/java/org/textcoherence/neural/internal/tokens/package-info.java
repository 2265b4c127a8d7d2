/**
 * Turns text into a language model's tokens by byte-level byte-pair encoding (Sennrich et al.,
 * 2016; Radford et al., 2019). It reads a {@code tokenizer.json}. Start at {@code Tokenizer}.
 */
@NullMarked
package org.textcoherence.neural.internal.tokens;

import org.jspecify.annotations.NullMarked;
