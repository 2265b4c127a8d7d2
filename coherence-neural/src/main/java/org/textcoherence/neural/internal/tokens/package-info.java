/** Turns text into a language model's tokens, as the {@code tokenizers} library does. */
@NullMarked
package org.textcoherence.neural.internal.tokens;

import org.jspecify.annotations.NullMarked;
