package org.textcoherence.neural.internal.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/** A tensor to feed to a {@link Session}, which makes the native copy and frees it. */
@FunctionalInterface
public interface TensorInput {
  /** Makes the native copy. */
  OnnxTensor create(OrtEnvironment environment) throws OrtException;

  /** Returns a tensor of floats. */
  static TensorInput of(float[] elements, long... shape) {
    return environment -> OnnxTensor.createTensor(environment, FloatBuffer.wrap(elements), shape);
  }

  /** Returns a tensor of 64-bit integers. */
  static TensorInput of(long[] elements, long... shape) {
    return environment -> OnnxTensor.createTensor(environment, LongBuffer.wrap(elements), shape);
  }

  /** Returns a tensor of one 32-bit integer. */
  static TensorInput of(int element) {
    return environment ->
        OnnxTensor.createTensor(environment, IntBuffer.wrap(new int[] {element}), new long[] {1});
  }
}
