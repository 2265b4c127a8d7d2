package org.textcoherence.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the YAML, TOML or JSON with which a page for a site generator opens. */
final class FrontMatter {
  private static final Pattern FENCED =
      Pattern.compile(
          "\uFEFF?\\s*+(---|\\+\\+\\+|;;;)(?:yaml|toml|json)?\\h*+\\R((?s:.*?))"
              + "(?m:^)(?:\\1|\\.\\.\\.)\\h*+(?=\\R|\\z)");
  private static final Pattern JSON =
      Pattern.compile("\uFEFF?\\{\\h*+\\R\\h*+\"(?s:.*?)\\R}\\h*+(?=\\R\\s*+[^\\s{])");
  private static final Pattern KEY = Pattern.compile("\\h*+[^:=#]{1,60}+(:(\\h.*)?|=.*)|\\S+:.*");
  private static final Pattern OTHER_DATA = Pattern.compile("([\\h#{}\\[\\]]|-\\h).*|");

  private FrontMatter() {}

  /** Returns the offset after the front matter, or 0 if there is none. */
  static int end(String text) {
    Matcher fenced = FENCED.matcher(text);
    if (fenced.lookingAt() && (!fenced.group(1).equals("---") || isData(fenced.group(2)))) {
      return fenced.end();
    }
    Matcher json = JSON.matcher(text);
    return json.lookingAt() ? json.end() : 0;
  }

  /** A text that opens with a rule has prose before the next one, and keeps it. */
  private static boolean isData(String content) {
    List<String> lines = content.lines().toList();
    long keys = lines.stream().filter(KEY.asMatchPredicate()).count();
    long prose =
        lines.stream()
            .filter(KEY.asMatchPredicate().or(OTHER_DATA.asMatchPredicate()).negate())
            .count();
    return keys > 2 * prose;
  }
}
