package org.textcoherence.neural.internal.reading;

import java.util.regex.Pattern;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Writes a sentence as the language model is used to seeing it, so that layout moves no score. */
final class Spelling {
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
  private static final Pattern QUOTE = Pattern.compile("[“”]|``|''");

  /** The spaces that only a tokenised text has, as in "it does n't ( yet ) ." */
  private static final Pattern LOOSE =
      Pattern.compile(" (?=[.,;:!?%)\\]]++(?: |$)|(?:n't|'(?:s|d|m|re|ve|ll))\\b)|(?<=[(\\[$]) ");

  private Spelling() {}

  /** Goes by the tokens, as the text between them may be markup. */
  static String of(Sentence sentence) {
    StringBuilder words = new StringBuilder();
    int end = 0;
    for (Token token : sentence.tokens()) {
      int start = token.start() - sentence.start();
      if (end < start && SPACE.matcher(sentence.text()).region(end, start).find()) {
        words.append(' ');
      }
      words.append(token.form());
      end = token.end() - sentence.start();
    }
    String spaced = SPACE.matcher(INVISIBLE.matcher(words).replaceAll("")).replaceAll(" ");
    String straight = QUOTE.matcher(spaced.replace('’', '\'').replace('‘', '\'')).replaceAll("\"");
    return LOOSE.matcher(straight.strip()).replaceAll("");
  }
}
