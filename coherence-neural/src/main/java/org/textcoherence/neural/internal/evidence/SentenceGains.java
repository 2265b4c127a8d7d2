package org.textcoherence.neural.internal.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.textcoherence.neural.internal.reading.ReadSentence;
import org.textcoherence.neural.internal.reading.ReadText;

/**
 * What one sentence's tokens add up to. A token's gain is how much the text before its sentence
 * raises its log-probability. A copy can lose, but not gain.
 */
final class SentenceGains {
  /** A rare name that comes back gains a great deal, and says little of coherence. */
  private static final double MOST_GAIN = 4;

  private static final double MOST_SUPPORT = 0.5;
  private static final int ONSET = 4;

  private final ReadSentence sentence;
  private final boolean[] copied;

  private SentenceGains(ReadSentence sentence, IntPredicate isCopy) {
    this.sentence = sentence;
    this.copied = new boolean[sentence.size()];
    for (int token = 0; token < copied.length; token++) {
      copied[token] = isCopy.test(token);
    }
  }

  static List<SentenceGains> of(ReadText text) {
    Copies copies = new Copies();
    copies.remember(text.context());
    List<SentenceGains> steps = new ArrayList<>();
    for (ReadSentence sentence : text.sentences()) {
      steps.add(new SentenceGains(sentence, token -> copies.isCopy(sentence.tokens(), token)));
      copies.remember(sentence.tokens());
    }
    return steps;
  }

  int place() {
    return sentence.place();
  }

  int tokens() {
    return copied.length;
  }

  /** Returns how many tokens are no copies. */
  double fresh() {
    return sum(tokens(), token -> copied[token] ? 0 : 1);
  }

  /** Returns the log-probability of the tokens that are no copies. */
  double likelihood() {
    return sum(tokens(), token -> copied[token] ? 0 : sentence.logProbability(token));
  }

  double gain() {
    return sum(tokens(), this::gain);
  }

  /** Returns how broad the gain is: its mean, when no token counts for much. */
  double support() {
    return sum(tokens(), token -> Math.max(-MOST_SUPPORT, Math.min(MOST_SUPPORT, gain(token))))
        / tokens();
  }

  /** Returns the gain of the first tokens, where connectives and pronouns stand. */
  double onset() {
    return sum(ONSET, token -> gain(token) / (token + 1));
  }

  /**
   * Returns how well the sentence follows on, alike for short and long ones. Copies count here, as
   * a repetition is another fault than a break.
   */
  double link() {
    return sum(tokens(), sentence::gain) / Math.sqrt(tokens());
  }

  private double gain(int token) {
    return Math.min(sentence.gain(token), copied[token] ? 0 : MOST_GAIN);
  }

  private double sum(int first, IntToDoubleFunction term) {
    return IntStream.range(0, Math.min(first, tokens())).mapToDouble(term).sum();
  }
}
