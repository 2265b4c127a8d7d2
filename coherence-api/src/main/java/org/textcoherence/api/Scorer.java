package org.textcoherence.api;

/** What a ranker learns: a thread-safe function from features to a score, higher for better. */
public interface Scorer {
  /** Returns a finite score. */
  double score(FeatureVector features);

  /**
   * Splits the score into named parts that add up to it. By default there is one part, {@code
   * model}.
   */
  default FeatureVector contributions(FeatureVector features) {
    return FeatureVector.of("model", score(features));
  }

  /** Returns the bytes from which the ranker's {@code restore} makes this scorer again. */
  byte[] payload();
}
