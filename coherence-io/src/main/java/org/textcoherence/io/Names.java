package org.textcoherence.io;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.Locale;

/** Names of columns and fields as people type them. */
final class Names {
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B"));
  private static final CharMatcher GAP = SPACE.or(CharMatcher.anyOf("_-"));

  private Names() {}

  /** Returns what all spellings of a name share: "Review Text" and "review_text" are one. */
  static String key(String name) {
    return GAP.collapseFrom(trim(name), ' ').toLowerCase(Locale.ROOT);
  }

  static String trim(String text) {
    return SPACE.trimFrom(text);
  }

  /** Returns a user's text, short enough for a message. */
  static String quoted(String text) {
    return "'" + Ascii.truncate(text, 40, "...") + "'";
  }
}
