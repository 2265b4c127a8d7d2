package org.textcoherence.io;

import java.io.Reader;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Halves of an emoji, as JavaScript and Python leave them in JSON when they cut a string. Jackson
 * refuses an escaped one in a key, and UTF-8 cannot hold one that is not escaped.
 */
final class LoneSurrogates {
  private static final Pattern ESCAPE =
      Pattern.compile("(?i)\\\\(?:ud[89ab]..\\\\ud[c-f]..|(?-i:u)(d[89a-f]\\p{XDigit}{2})|\\\\)");
  private static final Pattern RAW = Pattern.compile("\\p{Cs}");
  private static final int LONGEST_ESCAPE = 12;
  private static final int PIECE = 1 << 12;

  private LoneSurrogates() {}

  static String escape(String json) {
    return RAW.matcher(json)
        .replaceAll(half -> "\\\\u" + HexFormat.of().toHexDigits(half.group().charAt(0)));
  }

  static String unescape(String json) {
    if (!json.contains("\\ud") && !json.contains("\\uD")) {
      return json;
    }
    return ESCAPE
        .matcher(json)
        .replaceAll(
            found ->
                found.group(1) == null
                    ? Matcher.quoteReplacement(found.group())
                    : Character.toString(HexFormat.fromHexDigits(found.group(1))));
  }

  static Reader unescape(Reader json) {
    char[] buffer = new char[PIECE];
    return TextChunks.reader(
        () -> {
          StringBuilder piece =
              new StringBuilder().append(buffer, 0, Math.max(0, json.read(buffer)));
          // A piece must not end inside an escape.
          while (piece.indexOf("\\", piece.length() - LONGEST_ESCAPE) >= 0
              && piece.length() < PIECE * PIECE
              && json.read(buffer, 0, 1) > 0) {
            piece.append(buffer[0]);
          }
          return unescape(piece.toString());
        });
  }
}
