package org.textcoherence.judging.checks;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.textcoherence.text.Block;

/**
 * A line that a reader sees. The lines of a wrapped sentence count as one.
 *
 * @param start where it stands in the source or, if markup hides that, where its block does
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

  /**
   * Splits the words of a block, which was written so at an offset. Their lines are its lines,
   * unless markup hides some.
   */
  static List<Line> split(Block.Kind kind, String words, String written, int offset) {
    List<String> shown = Splitter.on('\n').splitToList(words.stripTrailing());
    List<String> typed = Splitter.on('\n').splitToList(written.stripTrailing());
    boolean aligned = shown.size() == typed.size();
    List<Line> lines = new ArrayList<>();
    int end = offset - 1;
    for (int first = 0, next; first < shown.size(); first = next) {
      int start = end + 1;
      next = first;
      do {
        end += aligned ? typed.get(next).length() + 1 : 0;
        next++;
      } while (next < shown.size()
          && kind != Block.Kind.NOT_PROSE
          && isWrapped(shown.get(next - 1), shown.get(next)));
      String text = String.join("\n", shown.subList(first, next)).strip();
      // Only the first line of an item has its mark.
      Block.Kind own = kind == Block.Kind.LIST_ITEM && first > 0 ? Block.Kind.PARAGRAPH : kind;
      if (!text.isEmpty()) {
        lines.add(new Line(own, text, start, aligned ? end : offset + written.length()));
      }
    }
    return lines;
  }

  private static boolean isWrapped(String line, String next) {
    return line.length() >= NARROWEST_MARGIN
        && !next.isBlank()
        && Character.isLowerCase(next.strip().charAt(0));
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
