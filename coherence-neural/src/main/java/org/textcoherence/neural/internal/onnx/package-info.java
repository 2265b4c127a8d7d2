/**
 * Writes an ONNX graph ({@code Graph}) and runs it on ONNX Runtime ({@code Session}), which reads
 * the weights from their file. It knows nothing of language models.
 */
@NullMarked
package org.textcoherence.neural.internal.onnx;

import org.jspecify.annotations.NullMarked;
