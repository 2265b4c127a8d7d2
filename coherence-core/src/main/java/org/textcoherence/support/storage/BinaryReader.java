package org.textcoherence.support.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.textcoherence.api.ModelFileException;

/** Reads what a {@link BinaryWriter} wrote. Every fault is a {@link ModelFileException}. */
public final class BinaryReader {
  private final ByteBuffer in;
  private final String source;

  /** Reads the bytes, which messages call {@code source}. */
  public BinaryReader(byte[] bytes, String source) {
    this.in = ByteBuffer.wrap(bytes);
    this.source = source;
  }

  /** Reads four bytes. */
  public int readInt() {
    return require(Integer.BYTES).getInt();
  }

  /** Reads a number, which may be infinite or NaN. */
  public double readDouble() {
    return require(Double.BYTES).getDouble();
  }

  /** Reads a text. */
  public String readString() {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(readBytes())).toString();
    } catch (CharacterCodingException e) {
      throw malformed("a text is not UTF-8");
    }
  }

  /** Reads an array. */
  public byte[] readBytes() {
    byte[] bytes = new byte[readCount(1)];
    in.get(bytes);
    return bytes;
  }

  /** Reads an int that counts the items which follow, and checks that there is room for them. */
  public int readCount(int minBytesPerItem) {
    int count = readInt();
    if (count < 0 || (long) count * Math.max(1, minBytesPerItem) > in.remaining()) {
      throw malformed("it declares " + count + " items where " + in.remaining() + " bytes remain");
    }
    return count;
  }

  /** Checks that everything was read. */
  public void expectEnd() {
    if (in.hasRemaining()) {
      throw malformed(in.remaining() + " bytes follow its last value");
    }
  }

  /** Returns the exception for a value that was read but makes no sense. */
  public ModelFileException malformed(String problem) {
    return new ModelFileException(
        source + " is malformed: " + problem + ". Restore it from a good copy or make it again");
  }

  private ByteBuffer require(int bytes) {
    if (in.remaining() < bytes) {
      throw malformed("it ends in the middle of a value");
    }
    return in;
  }
}
