package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/**
 * Reads UTF-8, and any byte that is not UTF-8 as Windows-1252. A stream cannot be read twice, and
 * the first accent of a Windows file may come long after its encoding had to be chosen.
 */
final class LenientUtf8 extends Reader {
  static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  private final InputStream in;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 14).flip();
  private final CharBuffer chars = CharBuffer.allocate(bytes.capacity()).flip();

  LenientUtf8(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (!decodeMore()) {
        return -1;
      }
    }
    int count = Math.min(length, chars.remaining());
    chars.get(target, offset, count);
    return count;
  }

  @SuppressWarnings("ByteBufferBackingArray") // The buffer was allocated here.
  private boolean decodeMore() throws IOException {
    bytes.compact();
    int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
    bytes.position(bytes.position() + Math.max(count, 0)).flip();
    chars.clear();
    while (decoder.reset().decode(bytes, chars, count < 0).isError()) {
      chars.put(new String(new byte[] {bytes.get()}, WINDOWS_1252));
    }
    return chars.flip().hasRemaining() || count >= 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
