package org.textcoherence.neural.internal.onnx;

/** The types of a tensor's elements that our graphs use. */
public enum ElementType {
  FLOAT(1),
  INT32(6),
  INT64(7),
  FLOAT16(10),
  BFLOAT16(16);

  /** The number in onnx.proto. */
  final int code;

  ElementType(int code) {
    this.code = code;
  }
}
