package org.textcoherence.neural.internal.reading;

import java.util.regex.Pattern;
import org.textcoherence.api.Sentence;

/** Writes a sentence as the language model is used to seeing it, so that layout moves no score. */
final class PlainSpelling {
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
  private static final Pattern QUOTE = Pattern.compile("[“”]|``|''");

  /** The spaces that only a tokenised text has, as in "it does n't ( yet ) ." */
  private static final Pattern LOOSE =
      Pattern.compile(" (?=[.,;:!?%)\\]]++(?: |$)|(?:n't|'(?:s|d|m|re|ve|ll))\\b)|(?<=[(\\[$]) ");

  private PlainSpelling() {}

  static String of(Sentence sentence) {
    String visible = INVISIBLE.matcher(sentence.plainText()).replaceAll("");
    String spaced = SPACE.matcher(visible).replaceAll(" ");
    String straight = QUOTE.matcher(spaced.replace('’', '\'').replace('‘', '\'')).replaceAll("\"");
    return LOOSE.matcher(straight.strip()).replaceAll("");
  }
}
