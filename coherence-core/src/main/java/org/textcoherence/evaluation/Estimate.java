package org.textcoherence.evaluation;

import java.util.Locale;

/**
 * A measured figure, and its 95% bootstrap interval.
 *
 * @param value the figure. An accuracy is a share from 0 to 1
 * @param low the lower end of the interval
 * @param high the upper end of the interval
 */
public record Estimate(double value, double low, double high) {
  /** Returns, for example, {@code 0.872 [0.841, 0.900]}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.3f [%.3f, %.3f]", value, low, high);
  }
}
