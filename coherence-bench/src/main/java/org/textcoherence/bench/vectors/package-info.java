/**
 * Draws the bundled static word vectors from the sentence encoder all-MiniLM-L6-v2.
 *
 * <p>{@code general} and {@code segment} use 128 numbers for each of 27,000 word pieces, drawn from
 * the sentence encoder all-MiniLM-L6-v2. A piece's input vector is joined with what the encoder
 * makes of it alone, and weighted by rarity. Canonical correlation then keeps the directions in
 * which sentences of one text agree most. Stored models depend on this table, so it never changes.
 *
 * <p>The encoder's folder holds {@code vocab.txt} and {@code model.safetensors} of {@code
 * sentence-transformers/all-MiniLM-L6-v2}, and {@code model.onnx} of {@code
 * Xenova/all-MiniLM-L6-v2}.
 */
@NullMarked
package org.textcoherence.bench.vectors;

import org.jspecify.annotations.NullMarked;
