package org.textcoherence.analysis.features;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;

/**
 * One extractor's feature names, made once so that counting handles only numbers. The extractor
 * declares its tables when it is created, and only reads the schema after that.
 */
public final class Schema {
  private final String prefix;
  private final List<String> names = new ArrayList<>();
  private int[] sorted = new int[0];
  private final int base;

  public Schema(String extractor) {
    prefix = extractor + ":";
    base = table("base").cell();
  }

  /** Returns the labels of an enum's constants, such as {@code two-back} for {@code TWO_BACK}. */
  public static List<String> labels(Enum<?>[] constants) {
    return Arrays.stream(constants)
        .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
        .toList();
  }

  /** Declares one feature for each combination of labels, named {@code id:table:label:label}. */
  @SafeVarargs
  public final FeatureTable table(String name, List<String>... axes) {
    FeatureTable table =
        new FeatureTable(names.size(), Arrays.stream(axes).mapToInt(List::size).toArray());
    for (List<String> labels : Lists.cartesianProduct(axes)) {
      names.add(prefix + name + (labels.isEmpty() ? "" : ":") + String.join(":", labels));
    }
    sorted =
        IntStream.range(0, names.size())
            .boxed()
            .sorted(Comparator.comparing(names::get))
            .mapToInt(index -> index)
            .toArray();
    return table;
  }

  /** Returns a zero for each feature, to be indexed by {@link FeatureTable#cell}. */
  public double[] newCounts() {
    return new double[names.size()];
  }

  /**
   * Names the counts, and divides them. The feature {@code base} is always 1. It cancels in every
   * pair, and lets a model make the family's contribution 0 for a typical text.
   */
  public FeatureVector vector(double[] counts, int divisor) {
    FeatureVector.Builder features = FeatureVector.builder();
    for (int index : sorted) {
      if (index == base) {
        features.add(names.get(index), 1);
      } else if (counts[index] != 0) {
        features.add(names.get(index), counts[index] / Math.max(1, divisor));
      }
    }
    return features.build();
  }
}
