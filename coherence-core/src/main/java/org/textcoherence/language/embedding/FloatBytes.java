package org.textcoherence.language.embedding;

import java.nio.ByteBuffer;
import org.textcoherence.support.storage.BinaryReader;

/** Arrays of floats as the byte arrays that files hold. */
public final class FloatBytes {
  private FloatBytes() {}

  public static byte[] of(float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
    bytes.asFloatBuffer().put(values);
    return bytes.array();
  }

  /** Reads so many numbers, and refuses any that is too large to compute with. */
  public static float[] read(BinaryReader in, int count) {
    byte[] bytes = in.readBytes();
    if (bytes.length != (long) count * Float.BYTES) {
      throw in.malformed("it has " + bytes.length + " bytes for " + count + " numbers");
    }
    float[] values = new float[count];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(values);
    for (float value : values) {
      if (!(Math.abs(value) < 1e6f)) {
        throw in.malformed("a weight is " + value);
      }
    }
    return values;
  }
}
