package org.textcoherence.opennlp.internal.text;

/** The classes of character that splitting depends on. */
final class Characters {
  private Characters() {}

  /** Also true of no-break and zero-width spaces, byte-order marks and control characters. */
  static boolean isSpace(char c) {
    if (c < 0x7F) {
      return c <= ' ';
    }
    return c <= 0xA0 || c == 0x200B || c == 0xFEFF || Character.isSpaceChar(c);
  }

  static boolean isLineEnd(char c) {
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isApostrophe(char c) {
    return c == '\'' || c == '’' || c == '´';
  }

  static boolean isStop(char c) {
    return c == '.' || c == '!' || c == '?' || c == '…';
  }

  /** Returns whether the code point only modifies its neighbour, like an accent or soft hyphen. */
  static boolean isModifier(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || (type == Character.FORMAT && codePoint != 0x200B && codePoint != 0xFEFF)
        || (codePoint >= 0x1F3FB && codePoint <= 0x1F3FF);
  }

  /** Returns the character at the index, or a space outside the text. */
  static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
  }

  static int skipSpaces(String text, int from) {
    int i = from;
    while (i < text.length() && isSpace(text.charAt(i))) {
      i++;
    }
    return i;
  }

  /** Returns the end of the chunk at {@code from}. A chunk is a run without spaces. */
  static int endOfChunk(String text, int from) {
    int i = from;
    while (i < text.length() && !isSpace(text.charAt(i))) {
      i++;
    }
    return i;
  }

  /** Returns the end of the letters and digits at {@code from}. */
  static int endOfWord(String text, int from) {
    int i = from;
    while (i < text.length()) {
      int c = text.codePointAt(i);
      if (!Character.isLetterOrDigit(c) && !(c > 0x7F && i > from && isModifier(c))) {
        break;
      }
      i += Character.charCount(c);
    }
    return i;
  }
}
