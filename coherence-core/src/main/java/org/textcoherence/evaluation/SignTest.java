package org.textcoherence.evaluation;

import java.util.List;
import java.util.Locale;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/**
 * Compares two models on the documents where one of them does better.
 *
 * @param wins the number of documents on which the first model does better
 * @param losses the number on which the second does
 */
public record SignTest(int wins, int losses) {
  static SignTest of(List<Integer> leads) {
    return new SignTest(
        (int) leads.stream().filter(lead -> lead > 0).count(),
        (int) leads.stream().filter(lead -> lead < 0).count());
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
