package org.textcoherence.cli.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a file's compression and encoding from its first bytes. */
final class Decoding {
  private static final int HEAD_BYTES = 1 << 16;

  // UTF-32LE's mark starts with UTF-16LE's, so it comes first.
  private static final List<Charset> MARKED =
      List.of(UTF_8, Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

  private Decoding() {}

  /** Returns a file's text, and throws with the reason if it is not text. */
  static TextStream open(InputStream file, String name, InputOptions options) throws IOException {
    InputStream plain = new BufferedInputStream(file);
    Gunzip gunzip = Gunzip.isGzip(peek(plain, 2)) ? new Gunzip(plain) : null;
    InputStream bytes = gunzip == null ? plain : new BufferedInputStream(gunzip);
    byte[] head = peek(bytes, HEAD_BYTES);
    refuse(BinaryKind.bySignature(head));
    Charset charset = charset(head, options.encoding());
    refuse(BinaryKind.byContent(new String(head, charset)));
    Reader text =
        charset.equals(UTF_8) ? new LenientUtf8(bytes) : new InputStreamReader(bytes, charset);
    return new TextStream(text, name, options, gunzip == null ? () -> {} : gunzip::checkComplete);
  }

  private static Charset charset(byte[] head, @Nullable Charset named) {
    for (Charset charset : MARKED) {
      if (startsWith(head, "\uFEFF".getBytes(charset))) {
        return charset;
      }
    }
    if (named != null) {
      return named;
    }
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

  private static void refuse(Optional<String> reason) throws IOException {
    if (reason.isPresent()) {
      throw new IOException(reason.get());
    }
  }

  private static byte[] peek(InputStream in, int count) throws IOException {
    in.mark(count);
    byte[] head = in.readNBytes(count);
    in.reset();
    return head;
  }

  private static boolean startsWith(byte[] bytes, byte[] prefix) {
    return bytes.length >= prefix.length
        && Arrays.equals(bytes, 0, prefix.length, prefix, 0, prefix.length);
  }
}
