package org.textcoherence.evaluation;

import java.util.Arrays;
import java.util.Locale;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/** Compares two models on the documents where one of them does better. */
public final class SignTest {
  private final int wins;
  private final int losses;

  SignTest(int[] leads) {
    this.wins = (int) Arrays.stream(leads).filter(lead -> lead > 0).count();
    this.losses = (int) Arrays.stream(leads).filter(lead -> lead < 0).count();
  }

  /** Returns the number of documents on which the first model does better. */
  public int wins() {
    return wins;
  }

  /** Returns the number of documents on which the second model does better. */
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
