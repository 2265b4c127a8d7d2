package org.textcoherence.language.embedding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A set of word stems, each weighted by its rarity. */
public final class WeightedStems {
  /** Merging one set after another takes quadratic time, so more than these are sorted. */
  private static final int MOST_MERGED = 24;

  /** Rising, each with its stem in the upper half and the bits of its weight in the lower. */
  private final long[] entries;

  private final int size;
  private final float total;

  /** Takes over so many rising entries, and keeps the heaviest of each stem. */
  private WeightedStems(long[] rising, int length) {
    int count = 0;
    float sum = 0;
    for (int i = 0; i < length; i++) {
      if (i + 1 == length || stemOf(rising[i]) != stemOf(rising[i + 1])) {
        rising[count++] = rising[i];
        sum += weightOf(rising[i]);
      }
    }
    entries = rising;
    size = count;
    total = sum;
  }

  /** Returns the stems of at least one set. */
  static WeightedStems ofAll(List<WeightedStems> sets) {
    if (sets.size() == 1) {
      return sets.get(0);
    }
    long[] pooled = pool(sets);
    return new WeightedStems(pooled, pooled.length);
  }

  /** Returns, for each set, the stems of all the others. */
  static List<WeightedStems> ofOthers(List<WeightedStems> sets) {
    long[] pooled = pool(sets);
    List<WeightedStems> others = new ArrayList<>(sets.size());
    for (WeightedStems own : sets) {
      long[] rest = new long[pooled.length - own.size];
      for (int at = 0, skipped = 0; at < pooled.length; at++) {
        if (skipped < own.size && pooled[at] == own.entries[skipped]) {
          skipped++;
        } else {
          rest[at - skipped] = pooled[at];
        }
      }
      others.add(new WeightedStems(rest, rest.length));
    }
    return others;
  }

  /** Returns the entries of all sets in rising order, with their duplicates. */
  private static long[] pool(List<WeightedStems> sets) {
    int length = 0;
    for (WeightedStems set : sets) {
      length += set.size;
    }
    long[] pooled = new long[length];
    int filled = 0;
    for (WeightedStems set : sets) {
      if (sets.size() > MOST_MERGED) {
        System.arraycopy(set.entries, 0, pooled, filled, set.size);
      } else {
        set.mergeInto(pooled, filled);
      }
      filled += set.size;
    }
    if (sets.size() > MOST_MERGED) {
      Arrays.sort(pooled);
    }
    return pooled;
  }

  /** Merges from the back, which needs no second array. */
  private void mergeInto(long[] rising, int filled) {
    int old = filled - 1;
    for (int own = size - 1; own >= 0; own--) {
      for (; old >= 0 && rising[old] > entries[own]; old--) {
        rising[old + own + 1] = rising[old];
      }
      rising[old + own + 1] = entries[own];
    }
  }

  public int size() {
    return size;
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
      return new WeightedStems(Arrays.copyOf(entries, size), size);
    }
  }
}
