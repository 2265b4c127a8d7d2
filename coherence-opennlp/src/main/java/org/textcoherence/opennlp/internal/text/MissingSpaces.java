package org.textcoherence.opennlp.internal.text;

import static org.textcoherence.opennlp.internal.text.Characters.at;
import static org.textcoherence.opennlp.internal.text.Characters.endOfWord;

/** Finds the sentence end in "too hot.The bread", and none in an address or in code. */
final class MissingSpaces {
  private static final int LONGEST_CHUNK = 48;

  private MissingSpaces() {}

  /** Returns the offset after such a stop in the chunk, or else the chunk's end. */
  static int firstEnd(String text, int chunk, int end, WordUsage usage) {
    int stop = end - chunk > LONGEST_CHUNK ? end : endOfWord(text, chunk);
    int next = stop;
    while (next < end && Characters.isStop(text.charAt(next))) {
      next++;
    }
    if (next == stop || stop - chunk < 2 || !Character.isUpperCase(at(text, next))) {
      return end;
    }
    String before = text.substring(chunk, stop);
    String after = text.substring(next, endOfWord(text, next));
    int rest = next + after.length();
    boolean wordEnds =
        rest == end || Characters.isApostrophe(text.charAt(rest)) || text.charAt(rest) == ',';
    boolean label =
        Character.isUpperCase(before.charAt(0)) && Characters.isDigit(text.charAt(stop - 1));
    boolean opens =
        (SplittingWords.isOpener(after) && !label)
            || (Character.isLowerCase(before.charAt(0))
                && usage.isKnown(before)
                && usage.isKnown(after));
    boolean titleCase =
        after.length() == 1 || Character.isLowerCase(after.charAt(after.length() - 1));
    boolean dots = next - stop > 1 && text.charAt(stop) == '.';
    return wordEnds && opens && titleCase && !dots && !SplittingWords.isAbbreviation(before, ' ')
        ? next
        : end;
  }
}
