package org.textcoherence.text;

import com.google.common.base.CharMatcher;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets a search for marks step over fenced and inline code, where they are only quoted. */
final class CodeSpans {
  private static final Pattern FENCE = Pattern.compile("(?m)`{3,}+(?=[^`\\r\\n]*+$)|~{3,}+");
  private static final Pattern TICKS = Pattern.compile("`++|\\n");
  private static final CharMatcher BEFORE_FENCE = CharMatcher.anyOf(" \t>-*+.)0123456789");
  private static final int LONGEST_INLINE = 2000;

  private CodeSpans() {}

  /** Returns the offset after the code that starts here, or after one character if none does. */
  static int skip(String text, int start) {
    char mark = text.charAt(start);
    if (mark != '`' && mark != '~') {
      return start + 1;
    }
    int end = start;
    while (end < text.length() && text.charAt(end) == mark) {
      end++;
    }
    String run = text.substring(start, end);
    if (opensLine(text, start) && FENCE.matcher(text).region(start, text.length()).lookingAt()) {
      for (int i = text.indexOf(run, end); i >= 0; i = text.indexOf(run, i + run.length())) {
        if (opensLine(text, i)) {
          return i + run.length();
        }
      }
      // Tildes also part the scenes of a story.
      return mark == '`' ? text.length() : end;
    }
    Matcher ticks = TICKS.matcher(text).region(end, Math.min(text.length(), end + LONGEST_INLINE));
    while (mark == '`' && ticks.find() && !ticks.group().equals("\n")) {
      if (ticks.group().equals(run)) {
        return ticks.end();
      }
    }
    return end;
  }

  private static boolean opensLine(String text, int offset) {
    int i = offset;
    while (i > 0 && BEFORE_FENCE.matches(text.charAt(i - 1))) {
      i--;
    }
    return i == 0 || "\n\r\uFEFF".indexOf(text.charAt(i - 1)) >= 0;
  }
}
