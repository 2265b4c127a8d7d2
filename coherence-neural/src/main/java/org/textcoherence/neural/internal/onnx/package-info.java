/** Writes ONNX graphs and runs them on ONNX Runtime. It knows nothing of language models. */
@NullMarked
package org.textcoherence.neural.internal.onnx;

import org.jspecify.annotations.NullMarked;
