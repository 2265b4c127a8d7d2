package org.textcoherence.analysis.features;

import com.google.common.base.CharMatcher;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * Tells a sentence of words from a formula, unfenced code or another script, which we cannot judge.
 */
public final class PlainProse {
  private static final CharMatcher OF_PROSE = CharMatcher.anyOf(".,;:!?'\"‘’“”()[]*`-–—…%$£€&/");
  private static final double MOST_OTHER_TOKENS = 0.1;

  /** A longer run of marks is a rule. */
  private static final int LONGEST_MARK = 7;

  /** Latin letters, with their accents, end here. */
  private static final char LAST_LATIN = 'ɏ';

  private PlainProse() {}

  public static boolean is(Sentence sentence) {
    int others = 0;
    for (Token token : sentence.tokens()) {
      String form = token.form();
      char first = form.charAt(0);
      boolean variable =
          form.length() == 1 && Character.isLetter(first) && "aAiI".indexOf(first) < 0;
      boolean word = Character.isLetterOrDigit(first) && first <= LAST_LATIN && !variable;
      others += word || (OF_PROSE.matches(first) && form.length() <= LONGEST_MARK) ? 0 : 1;
    }
    return others <= MOST_OTHER_TOKENS * sentence.size();
  }
}
