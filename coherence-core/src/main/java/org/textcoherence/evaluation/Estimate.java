package org.textcoherence.evaluation;

import java.util.Locale;

/** A measured figure, and its 95% bootstrap interval. */
public final class Estimate {
  private final double value;
  private final double low;
  private final double high;

  Estimate(double value, double low, double high) {
    this.value = value;
    this.low = low;
    this.high = high;
  }

  /** Returns the figure. An accuracy is a share from 0 to 1. */
  public double value() {
    return value;
  }

  /** Returns the lower end of the interval. */
  public double low() {
    return low;
  }

  /** Returns the upper end of the interval. */
  public double high() {
    return high;
  }

  /** Returns, for example, {@code 0.872 [0.841, 0.900]}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.3f [%.3f, %.3f]", value, low, high);
  }
}
