package org.textcoherence.judging.checks;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.textcoherence.text.Block;

/**
 * A line that a reader sees. The lines of a wrapped sentence count as one.
 *
 * @param start where it stands in the source, as nearly as its markup lets that be told
 */
record Line(Block.Kind kind, String text, int start, int end) {
  private static final Pattern WORD =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]|[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]]*+");
  private static final CharMatcher STOP = CharMatcher.anyOf(".!?…。！？؟।");
  private static final CharMatcher CLOSING = CharMatcher.anyOf("\"'”’»)]」*_ ");

  private static final CharMatcher CODE_MARK = CharMatcher.anyOf("{}[]<>=|\\;_\"\t");
  private static final double CODE_MARKS_PER_CHARACTER = 0.06;

  /** A line this long may have been wrapped. */
  private static final int NARROWEST_MARGIN = 45;

  /** Splits the words of a block that stands between two offsets. */
  static List<Line> split(Block.Kind kind, String words, int start, int end) {
    List<Line> lines = new ArrayList<>();
    for (int from = 0, to; from < words.length(); from = to + 1) {
      to = from - 1;
      int lineStart;
      do {
        lineStart = to + 1;
        to = words.indexOf('\n', lineStart);
        to = to < 0 ? words.length() : to;
      } while (kind != Block.Kind.NOT_PROSE && isWrapped(words, lineStart, to));
      String text = words.substring(from, to).strip();
      if (!text.isEmpty()) {
        int last = to == words.length() ? end : Math.min(end, start + to);
        // Only the first line of an item has its mark.
        Block.Kind own = kind == Block.Kind.LIST_ITEM && from > 0 ? Block.Kind.PARAGRAPH : kind;
        lines.add(new Line(own, text, Math.min(last, start + from), last));
      }
    }
    return lines;
  }

  private static boolean isWrapped(String words, int start, int end) {
    int next = CharMatcher.whitespace().negate().indexIn(words, end);
    return end - start >= NARROWEST_MARGIN && next > 0 && Character.isLowerCase(words.charAt(next));
  }

  /** Returns the words and numbers. In Chinese and Japanese, each character is one. */
  List<String> words() {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  boolean isProse() {
    return kind == Block.Kind.PARAGRAPH || kind == Block.Kind.LIST_ITEM;
  }

  /** Returns whether this is code or data, with or without a fence. */
  boolean isCode() {
    return kind == Block.Kind.NOT_PROSE
        || CODE_MARK.countIn(text) > CODE_MARKS_PER_CHARACTER * text.length();
  }

  boolean endsInStop() {
    return endsInStop(text);
  }

  static boolean endsInStop(String text) {
    String bare = CLOSING.trimTrailingFrom(text);
    return !bare.isEmpty() && STOP.matches(bare.charAt(bare.length() - 1));
  }
}
