package org.textcoherence.support.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Writes big-endian values for a {@link BinaryReader} to read in the same order. */
public final class BinaryWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /** Writes four bytes. */
  public BinaryWriter writeInt(int value) {
    out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
    return this;
  }

  /** Writes eight bytes. */
  BinaryWriter writeLong(long value) {
    out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    return this;
  }

  /** Writes the number's eight bytes in IEEE 754. */
  public BinaryWriter writeDouble(double value) {
    return writeLong(Double.doubleToLongBits(value));
  }

  /** Writes the length of the text's UTF-8 bytes, then those. */
  public BinaryWriter writeString(String value) {
    return writeBytes(value.getBytes(UTF_8));
  }

  /** Writes the length, then the bytes. */
  public BinaryWriter writeBytes(byte[] value) {
    writeInt(value.length);
    out.writeBytes(value);
    return this;
  }

  /** Returns all that was written. */
  public byte[] toByteArray() {
    return out.toByteArray();
  }
}
