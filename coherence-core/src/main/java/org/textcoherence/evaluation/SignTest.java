package org.textcoherence.evaluation;

import java.util.Locale;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/**
 * Compares two models on the pairs that only one of them gets right. As in the papers, it takes the
 * pairs to be independent, so it is optimistic where a document has many.
 */
public final class SignTest {
  private final int wins;
  private final int losses;

  SignTest(int wins, int losses) {
    this.wins = wins;
    this.losses = losses;
  }

  /** Returns the number of pairs that only the first model gets right. */
  public int wins() {
    return wins;
  }

  /** Returns the number of pairs that only the second model gets right. */
  public int losses() {
    return losses;
  }

  /** Returns the two-sided probability of so uneven a split between equally good models. */
  public double probability() {
    BinomialDistribution fair = new BinomialDistribution(wins + losses, 0.5);
    return Math.min(1, 2 * fair.cumulativeProbability(Math.min(wins, losses)));
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%d wins, %d losses, p = %.3g", wins, losses, probability());
  }
}
