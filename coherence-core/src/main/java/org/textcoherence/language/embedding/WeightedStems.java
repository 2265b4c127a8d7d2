package org.textcoherence.language.embedding;

import java.util.Arrays;

/** A set of word stems, each weighted by its rarity. */
public final class WeightedStems {
  /** Rising, each with its stem in the upper half and the bits of its weight in the lower. */
  private final long[] entries;

  private final float total;

  static final WeightedStems NONE = new WeightedStems(new long[0], 0);

  /** Takes rising entries, and keeps the heaviest of each stem. */
  private WeightedStems(long[] rising, int size) {
    int count = 0;
    float sum = 0;
    for (int i = 0; i < size; i++) {
      if (i + 1 == size || stemOf(rising[i]) != stemOf(rising[i + 1])) {
        rising[count++] = rising[i];
        sum += weightOf(rising[i]);
      }
    }
    entries = Arrays.copyOf(rising, count);
    total = sum;
  }

  WeightedStems with(WeightedStems other) {
    long[] merged = new long[size() + other.size()];
    for (int at = 0, i = 0, j = 0; at < merged.length; at++) {
      merged[at] =
          j == other.size() || (i < size() && entries[i] <= other.entries[j])
              ? entries[i++]
              : other.entries[j++];
    }
    return new WeightedStems(merged, merged.length);
  }

  public int size() {
    return entries.length;
  }

  public int stem(int index) {
    return stemOf(entries[index]);
  }

  public float weight(int index) {
    return weightOf(entries[index]);
  }

  /** Returns the weight of all stems. */
  public float total() {
    return total;
  }

  /** Returns what the two sets have in common. */
  public Shared shared(WeightedStems other) {
    float sum = 0;
    float rarest = 0;
    for (int i = 0, j = 0; i < size() && j < other.size(); ) {
      int order = Integer.compare(stem(i), other.stem(j));
      if (order == 0) {
        float weight = Math.min(weight(i), other.weight(j));
        sum += weight;
        rarest = Math.max(rarest, weight);
      }
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return new Shared(sum, rarest, sum / (float) Math.sqrt((total + 0.5f) * (other.total + 0.5f)));
  }

  /** Returns the weight of the stems that the other set lacks. */
  public double apartFrom(WeightedStems other) {
    double sum = 0;
    for (int i = 0, j = 0; i < size(); i++) {
      while (j < other.size() && other.stem(j) < stem(i)) {
        j++;
      }
      sum += j < other.size() && other.stem(j) == stem(i) ? 0 : weight(i);
    }
    return sum;
  }

  private static int stemOf(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private static float weightOf(long entry) {
    return Float.intBitsToFloat((int) entry);
  }

  /**
   * The stems of both sets.
   *
   * @param weight their sum
   * @param rarest the weight of the rarest
   * @param share their part of both sets, from 0 to nearly 1
   */
  public record Shared(float weight, float rarest, float share) {}

  static final class Builder {
    private final long[] entries;
    private int size;

    Builder(int most) {
      entries = new long[most];
    }

    void add(int stem, float weight) {
      entries[size++] = (long) stem << Integer.SIZE | Float.floatToIntBits(weight);
    }

    WeightedStems build() {
      Arrays.sort(entries, 0, size);
      return new WeightedStems(entries, size);
    }
  }
}
