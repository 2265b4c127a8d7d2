package org.textcoherence.analysis.features.classifiers;

/** Arithmetic on log-odds that gives the same bits on every machine. */
public final class LogOdds {
  /** Keeps the first steps of a rare feature small, so that one example cannot settle it. */
  static final float CAUTION = 4;

  /** The sum of squared gradients that a trained weight starts with, so that it forgets little. */
  static final float EXPERIENCE = 400;

  private static final double SURE = 30;

  private LogOdds() {}

  public static double probability(double logOdds) {
    return 1 / (1 + StrictMath.exp(-Math.max(-SURE, Math.min(SURE, logOdds))));
  }

  /** Returns the negative logarithm of the probability: near 0 if it is high, and then linear. */
  public static double surprise(double logOdds) {
    return -StrictMath.log(probability(logOdds));
  }

  /** Returns how hard to push log-odds towards the truth: the gradient of the logistic loss. */
  public static double error(double logOdds, boolean truth) {
    return (truth ? 1 : 0) - probability(logOdds);
  }
}
