package org.textcoherence.neural.internal.evidence;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.neural.internal.reading.ReadSentence;
import org.textcoherence.neural.internal.reading.ReadText;

/**
 * One sentence's tokens, summed. A token's gain is how much the text before its sentence raises its
 * log-probability.
 *
 * @param gain of all tokens
 * @param onset the gain of the first few, where connectives and pronouns stand
 * @param fresh how many tokens are no copies
 * @param likelihood the log-probability of those
 */
record Step(int place, int tokens, double gain, double onset, int fresh, double likelihood) {
  /** A rare name that comes back gains a great deal, and says little of coherence. */
  private static final double MOST_GAIN = 4;

  private static final int ONSET = 4;

  static List<Step> of(ReadText text) {
    Copies copies = new Copies();
    copies.remember(text.context());
    List<Step> steps = new ArrayList<>();
    for (ReadSentence sentence : text.sentences()) {
      steps.add(of(sentence, copies));
      copies.remember(sentence.tokens());
    }
    return steps;
  }

  private static Step of(ReadSentence sentence, Copies copies) {
    double gain = 0;
    double onset = 0;
    int fresh = 0;
    double likelihood = 0;
    for (int token = 0; token < sentence.size(); token++) {
      boolean copy = copies.isCopy(sentence.tokens(), token);
      gain += Math.min(sentence.gain(token), copy ? 0 : MOST_GAIN);
      onset = token < ONSET ? gain : onset;
      fresh += copy ? 0 : 1;
      likelihood += copy ? 0 : sentence.logProbability(token);
    }
    return new Step(sentence.place(), sentence.size(), gain, onset, fresh, likelihood);
  }

  /** Returns the gain on a scale that is alike for short and long sentences. */
  double link() {
    return gain / Math.sqrt(tokens);
  }
}
