package org.textcoherence.text;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of plain text that is not blank, without the spaces around it.
 *
 * @param blanksBefore the number of blank lines above it
 * @param opensPage whether a form feed stands before it
 */
record SourceLine(String text, int start, int blanksBefore, boolean opensPage) {
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B"));
  private static final CharMatcher CLOSERS = CharMatcher.anyOf("\"'”’»)]*_ ");

  /** Returns the lines from the offset on, whatever ends them. */
  static List<SourceLine> split(String text, int from) {
    List<SourceLine> lines = new ArrayList<>();
    int lineEnds = 0;
    boolean formFeed = false;
    int i = from;
    while (i < text.length()) {
      char c = text.charAt(i);
      if (SPACE.matches(c)) {
        formFeed |= c == '\f';
        lineEnds += c == '\u2029' ? 2 : isEnd(c) && !text.startsWith("\r\n", i) ? 1 : 0;
        i++;
      } else {
        int start = i;
        while (i < text.length() && !isEnd(text.charAt(i))) {
          i++;
        }
        String line = SPACE.trimTrailingFrom(text.substring(start, i));
        lines.add(new SourceLine(line, start, Math.max(0, lineEnds - 1), formFeed));
        lineEnds = 0;
        formFeed = false;
      }
    }
    return lines;
  }

  int end() {
    return start + text.length();
  }

  int width() {
    return text.length();
  }

  boolean startsSmall() {
    return Character.isLowerCase(text.charAt(0));
  }

  /**
   * Returns whether the last character, before any closing quotes and brackets, is one of these.
   */
  boolean endsIn(String marks) {
    String bare = CLOSERS.trimTrailingFrom(text);
    return !bare.isEmpty() && marks.indexOf(bare.charAt(bare.length() - 1)) >= 0;
  }

  boolean endsInStop() {
    return endsIn(".!?…:");
  }

  boolean hasFullStop() {
    return endsIn(".") || text.contains(". ");
  }

  /** Returns how wide this line would be with the first word of the next. */
  int widthWithWordOf(SourceLine next) {
    int space = next.text.indexOf(' ');
    return width() + 1 + (space < 0 ? next.width() : space);
  }

  private static boolean isEnd(char c) {
    return c < ' ' ? c >= '\n' && c <= '\r' : c == '\u0085' || c == '\u2028' || c == '\u2029';
  }
}
