package org.textcoherence.neural.internal.reading;

import java.util.List;
import org.textcoherence.neural.internal.llama.Likelihoods;

/**
 * A sentence as the language model read it in one order of its document.
 *
 * @param place its index in that order
 * @param tokens its tokens, when it stands alone
 * @param alone their likelihoods, when nothing is known of what came before
 * @param inPlace the likelihoods after the earlier sentences. A text's first word has no space
 *     before it, and so may have other tokens
 * @param readout of its hidden states in place; empty if the {@link ReadingMethod} keeps none
 */
public record ReadSentence(
    int place, List<Integer> tokens, Likelihoods alone, Likelihoods inPlace, Floats readout) {
  /** Returns the number of tokens. */
  public int size() {
    return tokens.size();
  }

  /** Returns the log-probability in place of one of the {@link #tokens}. */
  public double logProbability(int token) {
    // The two readings line up from the end, and the first token takes what is left over.
    int surplus = inPlace.size() - size();
    if (token > 0) {
      return token + surplus > 0 ? inPlace.logProbability(token + surplus) : 0;
    }
    double sum = inPlace.logProbability(0);
    for (int extra = 1; extra <= surplus; extra++) {
      sum += inPlace.logProbability(extra);
    }
    return sum;
  }

  /** Returns how much the earlier sentences raise a token's log-probability. */
  public double gain(int token) {
    return logProbability(token) - alone.logProbability(token);
  }
}
