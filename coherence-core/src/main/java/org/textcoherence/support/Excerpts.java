package org.textcoherence.support;

import com.google.common.base.CharMatcher;
import java.util.List;

/** Fits pieces of a caller's text into one short line of a message. */
public final class Excerpts {
  private static final int MAX_CHARACTERS = 48;
  private static final int MAX_NAMES = 5;
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  private static final CharMatcher QUOTATION_MARK = CharMatcher.anyOf("\"“”");

  private Excerpts() {}

  /** Returns the opening words, on one line and with nothing that could steer a terminal. */
  public static String excerpt(String text) {
    if (text.length() <= MAX_CHARACTERS) {
      return BLANK.trimAndCollapseFrom(text, ' ');
    }
    int end = text.lastIndexOf(' ', MAX_CHARACTERS);
    if (end < MAX_CHARACTERS / 2) {
      end = MAX_CHARACTERS - (Character.isLowSurrogate(text.charAt(MAX_CHARACTERS)) ? 1 : 0);
    }
    return BLANK.trimAndCollapseFrom(text.substring(0, end), ' ') + "...";
  }

  public static String oneLine(String text) {
    return BLANK.trimAndCollapseFrom(text, ' ');
  }

  public static String quote(String text) {
    return '"' + excerpt(QUOTATION_MARK.trimFrom(text)) + '"';
  }

  /** Quotes the last words. */
  public static String quoteEnd(String text) {
    if (text.length() <= MAX_CHARACTERS) {
      return quote(text);
    }
    int start = text.length() - MAX_CHARACTERS;
    int space = text.indexOf(' ', start);
    start =
        space >= 0 && space < start + MAX_CHARACTERS / 2
            ? space
            : start + (Character.isLowSurrogate(text.charAt(start)) ? 1 : 0);
    return "\"..." + oneLine(text.substring(start)) + '"';
  }

  /** Lists the first few names, and counts the rest. */
  public static String some(List<String> names) {
    List<String> first = names.stream().limit(MAX_NAMES).map(Excerpts::excerpt).toList();
    int rest = names.size() - first.size();
    return String.join(", ", first) + (rest > 0 ? " and " + rest + " more" : "");
  }
}
