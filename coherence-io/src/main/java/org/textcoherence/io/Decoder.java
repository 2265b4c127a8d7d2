package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cn.hutool.core.io.CharsetDetector;
import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text. Jackson tells the form of Unicode, and Hutool the charset of 8-bit text.
 * Both go by validity: statistical detectors misread English that has few accents.
 */
record Decoder(Charset charset) {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final int LONGEST_PIECE = 1 << 16;

  /** Returns the decoder of a file. A byte-order mark wins over a named charset. */
  static Decoder of(byte[] start, @Nullable Charset named) throws IOException {
    try (IOContext context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false)) {
      Charset form =
          Charset.forName(
              new ByteSourceJsonBootstrapper(context, start, 0, start.length)
                  .detectEncoding()
                  .getJavaName());
      Decoder found = new Decoder(form);
      return found.mark(start).length > 0 ? found : new Decoder(requireNonNullElse(named, form));
    }
  }

  String decode(byte[] bytes, int length) {
    return decode(bytes, length, WINDOWS_1252);
  }

  /** Decodes bytes that are in the legacy charset unless they are Unicode. */
  String decode(byte[] bytes, int length, Charset legacy) {
    InputStream in = new ByteArrayInputStream(bytes, 0, length);
    Charset found =
        charset.equals(UTF_8) && length > 0
            ? CharsetDetector.detect(length, in, UTF_8, legacy, ISO_8859_1)
            : charset;
    return new String(bytes, 0, length, found);
  }

  /** Decodes line by line, since the first accent of a Windows file may come late. */
  Reader reader(InputStream bytes) {
    InputStream in = new BufferedInputStream(bytes);
    return charset.equals(UTF_8)
        ? TextChunks.reader(() -> piece(in))
        : new InputStreamReader(in, charset);
  }

  /** Returns the byte-order mark that a file starts with, which is mostly empty. */
  byte[] mark(byte[] start) {
    byte[] mark = charset.name().matches("UTF-(8|..[BL]E)") ? unit('\uFEFF') : new byte[0];
    return Arrays.equals(mark, Arrays.copyOf(start, mark.length)) ? mark : new byte[0];
  }

  /** Returns the bytes of a character, without the mark that an encoder may put first. */
  byte[] unit(char c) {
    Charset writer = charset.canEncode() ? charset : UTF_8;
    byte[] two = String.valueOf(c).repeat(2).getBytes(writer);
    return Arrays.copyOfRange(two, String.valueOf(c).getBytes(writer).length, two.length);
  }

  /** Reads a line, or of a long one a piece that ends between two characters. */
  private String piece(InputStream in) throws IOException {
    ByteArrayOutputStream piece = new ByteArrayOutputStream();
    while (piece.size() < 2 * LONGEST_PIECE) {
      in.mark(1);
      int next = in.read();
      if (next < 0 || (piece.size() > LONGEST_PIECE && (next & 0xC0) != 0x80)) {
        in.reset();
        break;
      }
      piece.write(next);
      if (next == '\n') {
        break;
      }
    }
    return decode(piece.toByteArray(), piece.size());
  }
}
