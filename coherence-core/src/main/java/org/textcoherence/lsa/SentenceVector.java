package org.textcoherence.lsa;

import java.util.Optional;

/** The direction of a sentence in an {@link LsaSpace}. */
public final class SentenceVector {
  private final double[] unit;

  private SentenceVector(double[] unit) {
    this.unit = unit;
  }

  /** Takes over the array. A sum of 0 has no direction. */
  static Optional<SentenceVector> along(double[] sum) {
    return Dense.normalize(sum) ? Optional.of(new SentenceVector(sum)) : Optional.empty();
  }

  /**
   * Returns the cosine, from -1 to 1, with a vector of the same space.
   *
   * @throws IllegalArgumentException if the two differ in length
   */
  public double cosine(SentenceVector other) {
    if (unit.length != other.unit.length) {
      throw new IllegalArgumentException("The two vectors come from different spaces");
    }
    return Math.max(-1, Math.min(1, Dense.dot(unit, other.unit)));
  }

  /** Returns a copy of the components, whose squares add up to 1. */
  public double[] toArray() {
    return unit.clone();
  }
}
