package org.textcoherence.judging.checks;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a loop repeats: a word, a number, or a piece of a long run of letters or symbols.
 *
 * @param offset where it starts in its line
 * @param inCode whether its line is code or data, with or without a fence
 */
record LoopToken(int hash, Line line, int offset, boolean inCode) {
  private static final int LONGEST_WORD = 24;

  /** A rule or the border of a table makes few tokens, and an endless run of marks many. */
  private static final int SYMBOLS_PER_TOKEN = 32;

  private static final int NEXT_NUMBER = 1;

  private static final Pattern ITEM_NUMBER = Pattern.compile("\\d{1,6}[.)]\\s");

  static List<LoopToken> of(List<Line> lines) {
    List<LoopToken> tokens = new ArrayList<>();
    long lastNumber = Long.MIN_VALUE;
    for (Line line : lines) {
      String text = line.text();
      boolean inCode = line.isCode();
      Matcher item = ITEM_NUMBER.matcher(text);
      boolean afterNumber = false;
      for (int start = item.lookingAt() ? item.end() : 0, end; start < text.length(); start = end) {
        boolean word = isInWord(text.codePointAt(start));
        end = word ? endOfWord(text, start) : endOfSymbols(text, start);
        String form = text.substring(start, end);
        Long number = Longs.tryParse(form);
        if (word) {
          // "Step 4" after "Step 3" repeats it, whereas "4" after "3" only counts.
          boolean countsUp = number != null && number == lastNumber + 1 && !afterNumber;
          afterNumber = number != null;
          lastNumber = number != null ? number : lastNumber;
          int hash =
              countsUp && form.length() < text.length()
                  ? NEXT_NUMBER
                  : form.toLowerCase(Locale.ROOT).hashCode();
          tokens.add(new LoopToken(hash, line, start, inCode));
        } else if (CharMatcher.whitespace().negate().countIn(form) >= SYMBOLS_PER_TOKEN) {
          tokens.add(new LoopToken(form.hashCode(), line, start, inCode));
        }
      }
    }
    return tokens;
  }

  private static int endOfWord(String text, int start) {
    int end = text.offsetByCodePoints(start, 1);
    while (end < text.length()
        && end - start < LONGEST_WORD
        && isInWord(text.codePointAt(end))
        && !Character.isIdeographic(text.codePointAt(end))) {
      end = text.offsetByCodePoints(end, 1);
    }
    return end;
  }

  private static int endOfSymbols(String text, int start) {
    int end = start;
    int symbols = 0;
    while (end < text.length() && symbols < SYMBOLS_PER_TOKEN && !isInWord(text.codePointAt(end))) {
      int length = Character.charCount(text.codePointAt(end));
      symbols += CharMatcher.whitespace().matches(text.charAt(end)) ? 0 : length;
      end += length;
    }
    return end;
  }

  private static boolean isInWord(int character) {
    return Character.isLetterOrDigit(character);
  }
}
