package org.textcoherence.api;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Named, finite numbers, sorted by name. Zeros are not stored. */
public final class FeatureVector {
  private static final FeatureVector EMPTY = new FeatureVector(new String[0], new double[0]);

  private final String[] names;
  private final double[] values;

  private FeatureVector(String[] names, double[] values) {
    this.names = names;
    this.values = values;
  }

  /** Returns the vector in which every feature is 0. */
  public static FeatureVector empty() {
    return EMPTY;
  }

  /** Returns a vector of one feature. */
  public static FeatureVector of(String name, double value) {
    return builder().add(name, value).build();
  }

  /** Returns a vector of the map's entries. */
  public static FeatureVector of(Map<String, Double> values) {
    Builder builder = builder();
    values.forEach(builder::add);
    return builder.build();
  }

  /** Starts a vector. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the number of features that are not 0. */
  public int size() {
    return names.length;
  }

  /** Returns the name at an index below {@link #size()}. */
  public String name(int index) {
    return names[index];
  }

  /** Returns the value at an index below {@link #size()}. */
  public double value(int index) {
    return values[index];
  }

  /** Returns the value of a feature, which is 0 if it is absent. */
  public double get(String name) {
    int index = Arrays.binarySearch(names, name);
    return index < 0 ? 0 : values[index];
  }

  /** Returns the sum of the two vectors. */
  public FeatureVector plus(FeatureVector other) {
    return size() == 0 ? other : merge(other, 1);
  }

  /** Returns this vector less the other. */
  public FeatureVector minus(FeatureVector other) {
    return merge(other, -1);
  }

  /** Returns the features as an unmodifiable map. */
  public SortedMap<String, Double> asMap() {
    SortedMap<String, Double> map = new TreeMap<>();
    for (int i = 0; i < size(); i++) {
      map.put(names[i], values[i]);
    }
    return Collections.unmodifiableSortedMap(map);
  }

  private FeatureVector merge(FeatureVector other, int sign) {
    String[] mergedNames = new String[size() + other.size()];
    double[] mergedValues = new double[mergedNames.length];
    int count = 0;
    int i = 0;
    int j = 0;
    while (i < size() || j < other.size()) {
      int order = i == size() ? 1 : j == other.size() ? -1 : names[i].compareTo(other.names[j]);
      String name = order <= 0 ? names[i] : other.names[j];
      double value = (order <= 0 ? values[i++] : 0) + (order >= 0 ? sign * other.values[j++] : 0);
      if (finite(name, value) != 0) {
        mergedNames[count] = name;
        mergedValues[count++] = value;
      }
    }
    return new FeatureVector(Arrays.copyOf(mergedNames, count), Arrays.copyOf(mergedValues, count));
  }

  private static double finite(String name, double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(
          "The feature '" + name + "' is " + value + "; give a finite number or leave it out");
    }
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FeatureVector that
        && Arrays.equals(values, that.values)
        && Arrays.equals(names, that.names);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(names) * 31 + Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return asMap().toString();
  }

  /** Sums values by name into a {@link FeatureVector}. It is fastest when the names rise. */
  public static final class Builder {
    private String[] risingNames = new String[16];
    private double[] risingValues = new double[16];
    private int rising;
    private final Map<String, double[]> others = new HashMap<>();

    private Builder() {}

    /**
     * Adds to a feature's value.
     *
     * @throws IllegalArgumentException if the value is NaN or infinite
     */
    public Builder add(String name, double value) {
      if (finite(requireNonNull(name, "name"), value) == 0) {
        return this;
      }
      if (!others.isEmpty() || (rising > 0 && name.compareTo(risingNames[rising - 1]) <= 0)) {
        others.computeIfAbsent(name, unused -> new double[1])[0] += value;
        return this;
      }
      if (rising == risingNames.length) {
        risingNames = Arrays.copyOf(risingNames, 2 * rising);
        risingValues = Arrays.copyOf(risingValues, 2 * rising);
      }
      risingNames[rising] = name;
      risingValues[rising++] = value;
      return this;
    }

    /** Returns the vector. */
    public FeatureVector build() {
      FeatureVector first =
          new FeatureVector(
              Arrays.copyOf(risingNames, rising), Arrays.copyOf(risingValues, rising));
      if (others.isEmpty()) {
        return first;
      }
      String[] names = others.keySet().toArray(new String[0]);
      Arrays.sort(names);
      double[] values = new double[names.length];
      Arrays.setAll(values, i -> requireNonNull(others.get(names[i]))[0]);
      return first.merge(new FeatureVector(names, values), 1);
    }
  }
}
