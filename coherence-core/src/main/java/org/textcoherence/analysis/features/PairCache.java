package org.textcoherence.analysis.features;

import java.util.Arrays;

/**
 * A symmetric measure of two sentences, remembered between orders of a short text. Not thread-safe.
 */
public final class PairCache {
  private static final int MOST_REMEMBERED = 256;

  /** What is remembered. */
  @FunctionalInterface
  public interface Measure {
    float of(int one, int other);
  }

  private final int size;
  private final Measure measure;
  private final float[] known;

  public PairCache(int size, Measure measure) {
    this.size = size;
    this.measure = measure;
    known = new float[size <= MOST_REMEMBERED ? size * size : 0];
    Arrays.fill(known, Float.NaN);
  }

  public float of(int one, int other) {
    if (known.length == 0) {
      return measure.of(one, other);
    }
    int at = Math.min(one, other) * size + Math.max(one, other);
    if (Float.isNaN(known[at])) {
      known[at] = measure.of(one, other);
    }
    return known[at];
  }
}
