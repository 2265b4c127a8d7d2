package org.textcoherence.text;

import com.google.common.base.CharMatcher;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Folds each displayed formula into one character, before its lines can pass for markup. */
final class Formulas {
  /** Unicode's object replacement character. */
  static final char PLACEHOLDER = '\uFFFC';

  private static final int LONGEST = 4000;
  private static final CharMatcher MATHEMATICS = CharMatcher.anyOf("\\=^_+<>{");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\h*+\\r?\\n");
  private static final Pattern OPENS_WITH_LINE_END = Pattern.compile("\\h*+\\R");

  private final String text;

  /** The next closing mark of each kind, so that many openings do not each search for it. */
  private final Map<String, Integer> closings = new HashMap<>();

  private Formulas(String text) {
    this.text = text;
  }

  static AlignedText fold(AlignedText source) {
    String text = source.text();
    if (!text.contains("$$") && !text.contains("\\[")) {
      return source;
    }
    Formulas formulas = new Formulas(text);
    AlignedText.Builder folded = source.derive();
    for (int i = 0; i < text.length(); i = Math.max(CodeSpans.skip(text, i), folded.position())) {
      if (text.startsWith("$$", i) || text.startsWith("\\[", i)) {
        int end = formulas.endOfFormula(i);
        if (end > i) {
          folded.replace(i, end, String.valueOf(PLACEHOLDER));
        }
      }
    }
    return folded.buildWithRest();
  }

  /** Returns {@code start} for what only looks like one: a price class, or an escaped "[1]". */
  private int endOfFormula(int start) {
    boolean dollars = text.charAt(start) == '$';
    int length = nextClosing(dollars ? "$$" : "\\]", start + 2) - start - 2;
    if (length <= 0 || length > LONGEST || text.charAt(start + 2) == '$') {
      return start;
    }
    String content = text.substring(start + 2, start + 2 + length);
    boolean opensLine = start == 0 || text.charAt(start - 1) == '\n';
    boolean displayed = OPENS_WITH_LINE_END.matcher(content).lookingAt();
    boolean mathematical = MATHEMATICS.matchesAnyOf(content);
    boolean formula =
        BLANK_LINE.matcher(content).find()
            ? displayed && mathematical
            : displayed
                || mathematical
                || (dollars ? opensLine || !content.contains(" ") : content.startsWith(" "));
    return formula ? start + length + 4 : start;
  }

  private int nextClosing(String mark, int from) {
    return closings.compute(
        mark,
        (unused, known) ->
            known != null && (known < 0 || known >= from) ? known : text.indexOf(mark, from));
  }
}
