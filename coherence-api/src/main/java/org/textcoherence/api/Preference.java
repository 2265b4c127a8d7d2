package org.textcoherence.api;

import static java.util.Objects.requireNonNull;

/** A training pair: the features of two texts, of which the first is the more coherent. */
public final class Preference {
  private final FeatureVector better;
  private final FeatureVector worse;

  private Preference(FeatureVector better, FeatureVector worse) {
    this.better = requireNonNull(better, "better");
    this.worse = requireNonNull(worse, "worse");
  }

  /** Returns the pair. */
  public static Preference of(FeatureVector better, FeatureVector worse) {
    return new Preference(better, worse);
  }

  /** Returns the features that should score higher. */
  public FeatureVector better() {
    return better;
  }

  /** Returns the features that should score lower. */
  public FeatureVector worse() {
    return worse;
  }

  @Override
  public String toString() {
    return better + " > " + worse;
  }
}
