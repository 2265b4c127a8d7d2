package org.textcoherence.opennlp.internal.text;

import static org.textcoherence.opennlp.internal.text.Characters.at;
import static org.textcoherence.opennlp.internal.text.Characters.endOfChunk;
import static org.textcoherence.opennlp.internal.text.Characters.endOfWord;
import static org.textcoherence.opennlp.internal.text.Characters.isDigit;
import static org.textcoherence.opennlp.internal.text.Characters.isLineEnd;
import static org.textcoherence.opennlp.internal.text.Characters.isSpace;
import static org.textcoherence.opennlp.internal.text.Characters.skipSpaces;

import java.util.regex.Pattern;

/** Reads line ends: tells paragraphs, list items and headings from lines that were only wrapped. */
final class LineLayout {
  private static final String BULLETS = "-*+•◦‣▪●○■·–";

  /** Nobody wraps lines that are longer. */
  private static final int WIDEST_WRAP = 140;

  private static final Pattern LABEL =
      Pattern.compile("([A-Z]|[ivx]{1,4}|[IVX]{2,4}|\\d\\.\\d{1,2})\\.\\)?\\h");

  private LineLayout() {}

  /** Counts the line ends among the spaces. A page or paragraph separator counts as two. */
  static int lineEnds(String text, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (c == 0x2029 || c == '\f') {
        count += 2;
      } else if (isLineEnd(c) && !(c == '\r' && at(text, i + 1) == '\n')) {
        count++;
      }
    }
    return count;
  }

  /** Returns whether the chunk at {@code start} is a bullet or a label like "2." or "(b)". */
  static boolean isListMarker(String text, int start) {
    if (BULLETS.indexOf(at(text, start)) >= 0) {
      return isSpace(at(text, start + 1));
    }
    int from = at(text, start) == '(' ? start + 1 : start;
    int to = from;
    while (to < from + 3 && isDigit(at(text, to))) {
      to++;
    }
    if (to == from && at(text, from) >= 'a' && at(text, from) <= 'h') {
      to++;
    }
    to += text.startsWith(".)", to) && to > from ? 1 : 0;
    return to > from && (at(text, to) == '.' || at(text, to) == ')') && isSpace(at(text, to + 1));
  }

  /** Returns whether a sentence's first chunk only numbers it, as "2.", "Q." and "iv." do. */
  static boolean isLabel(String text, int start) {
    return isListMarker(text, start)
        || LABEL.matcher(text).region(start, text.length()).lookingAt();
  }

  /**
   * Returns whether a single line end also ends the sentence, whatever its punctuation.
   *
   * @param inList whether the line belongs to a list item
   * @param line the start of the line
   * @param last the start of its last chunk
   * @param next the start of the next line
   */
  static boolean endsSentence(String text, boolean inList, int line, int last, int next) {
    int end = endOfChunk(text, last);
    char mark = text.charAt(end - 1);
    boolean unfinished = mark == ',' || SplittingWords.isConnector(text.substring(last, end));
    if (isListMarker(text, next)) {
      char first = at(text, skipSpaces(text, endOfChunk(text, next)));
      boolean startsList = !isDigit(at(text, next)) || text.startsWith("1.", next);
      return inList || mark == ':' || (startsList && !unfinished && !Character.isLowerCase(first));
    }
    if (unfinished || !Character.isUpperCase(text.charAt(next)) || !isBare(mark)) {
      return false;
    }
    String word = text.substring(next, endOfWord(text, next));
    int width = end - line;
    return width > WIDEST_WRAP
        || 3 * (width + word.length()) < 2 * Math.min(WIDEST_WRAP, widthOfLine(text, next))
        || (SplittingWords.isOpener(word) && isTitleCase(word));
  }

  /** A line that ends in a stop is left to the rules for stops, which know abbreviations. */
  private static boolean isBare(char mark) {
    return Character.isLetterOrDigit(mark) || mark == ':' || mark == ')' || mark == '%';
  }

  private static boolean isTitleCase(String word) {
    return word.equals("A") || Character.isLowerCase(at(word, 1));
  }

  private static int widthOfLine(String text, int start) {
    int end = start;
    while (end < text.length() && !isLineEnd(text.charAt(end))) {
      end++;
    }
    return end - start;
  }
}
