package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.CharStreams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * How a file's bytes stand for characters.
 *
 * @param mark its byte-order mark, which is mostly empty
 */
record Encoding(Charset charset, ByteSource mark) {
  /** Returns the encoding of a file that has no mark and names none. */
  static Charset usual(byte[] head) {
    // English in UTF-16 has a zero in every other byte.
    int[] zeros = new int[2];
    for (int i = 0; i < head.length; i++) {
      zeros[i % 2] += head[i] == 0 ? 1 : 0;
    }
    if (Math.abs(zeros[0] - zeros[1]) > head.length / 4) {
      return zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE;
    }
    String text = new String(head, UTF_8);
    long malformed = text.chars().filter(c -> c == '\uFFFD').count();
    long wellFormed = text.chars().filter(c -> c > 127).count() - malformed;
    // One fault may be no more than a character that the end of the head cut in two.
    return malformed > Math.max(1, wellFormed) ? LenientUtf8.WINDOWS_1252 : UTF_8;
  }

  Reader reader(InputStream bytes) {
    return charset.equals(UTF_8) ? new LenientUtf8(bytes) : new InputStreamReader(bytes, charset);
  }

  String decode(byte[] bytes, int length) throws IOException {
    String text = new String(bytes, 0, length, charset);
    return text.indexOf('\uFFFD') < 0
        ? text
        : CharStreams.toString(reader(new ByteArrayInputStream(bytes, 0, length)));
  }

  /** Returns the bytes of an ASCII character, without the mark that an encoder may put first. */
  byte[] unit(char c) {
    Charset writer = charset.canEncode() ? charset : UTF_8;
    byte[] two = String.valueOf(c).repeat(2).getBytes(writer);
    return Arrays.copyOfRange(two, String.valueOf(c).getBytes(writer).length, two.length);
  }

  /** Returns a name that is equal for encodings that can share a file, as they are read here. */
  String family() {
    return (charset.equals(LenientUtf8.WINDOWS_1252) ? UTF_8 : charset).name();
  }
}
