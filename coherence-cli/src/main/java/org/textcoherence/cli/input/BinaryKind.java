package org.textcoherence.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A kind of file that is not text, known by its first bytes. */
record BinaryKind(Pattern signature, String advice) {
  private static final String AS_TEXT = ", not text; save it as plain text first";
  private static final String AS_CSV = ", not text; save it as CSV first";
  private static final String UNPACK = ", not text; unpack it first (only gzip is read)";
  private static final double MAX_CONTROL_SHARE = 0.05;

  private static final List<BinaryKind> KINDS =
      List.of(
          kind("%PDF-", "a PDF file" + AS_TEXT),
          kind("PK\\x03\\x04.*word/", "a Word document" + AS_TEXT),
          kind("PK\\x03\\x04.*xl/", "an Excel workbook" + AS_CSV),
          kind("PK\\x03\\x04.*opendocument", "an OpenDocument file" + AS_TEXT),
          kind("PK(\\x03\\x04|\\x05\\x06)", "a ZIP archive or an Office file" + UNPACK),
          kind("\\xD0\\xCF\\x11\\xE0", "a Word or other Office file" + AS_TEXT),
          kind("\\{\\\\rtf", "an RTF document" + AS_TEXT),
          kind("\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a", "an image, not text"),
          kind("PAR1[\\x00-\\x1F]", "a Parquet file" + AS_CSV),
          kind("SQLite format 3\\x00", "an SQLite database" + AS_CSV),
          kind("BZh\\d1AY|\\xFD7zXZ|\\x28\\xB5\\x2F\\xFD|7z\\xBC\\xAF", "an archive" + UNPACK),
          kind(".{257}ustar[\\x00 ]", "a tar archive" + UNPACK));

  private static BinaryKind kind(String signature, String advice) {
    return new BinaryKind(Pattern.compile(signature, Pattern.DOTALL), advice);
  }

  /** Returns what a file is, if it starts as a well-known binary format does. */
  static Optional<String> bySignature(byte[] head) {
    String start = new String(head, ISO_8859_1);
    return KINDS.stream()
        .filter(kind -> kind.signature.matcher(start).lookingAt())
        .findFirst()
        .map(kind -> "this is " + kind.advice);
  }

  /** Returns that a file is binary, if it decodes to many control characters. */
  static Optional<String> byContent(String head) {
    long controls = head.chars().filter(BinaryKind::isControl).count();
    return controls > Math.max(1, MAX_CONTROL_SHARE * head.length())
        ? Optional.of("this is a binary file, not text; if it is text, name its --encoding")
        : Optional.empty();
  }

  private static boolean isControl(int c) {
    return c < ' ' && !Character.isWhitespace(c) && c != 0x1B;
  }
}
