package org.textcoherence.segment;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.math.Stats;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Measures how many chains of a repeated word a cut would break. A query finds a passage by its
 * rare words, so their nearby uses are best kept together.
 */
final class LexicalChains {
  /** A word's first letters stand for its stem, in any language with spaces. */
  private static final Pattern WORD = Pattern.compile("([\\p{L}\\p{N}]{1,6}+)[\\p{L}\\p{N}]*+");

  /** A link fades over this many characters, about those of a long paragraph. */
  private static final double REACH = 1000;

  private LexicalChains() {}

  /** Returns the weight of the links across each of some rising offsets, as a standard score. */
  static double[] across(String text, int[] offsets) {
    Multiset<String> counts = HashMultiset.create();
    WORD.matcher(text).results().forEach(word -> counts.add(stem(word.group(1))));
    double[] changes = new double[offsets.length + 1];
    Map<String, Integer> lastUse = new HashMap<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      String stem = stem(word.group(1));
      Integer last = lastUse.put(stem, word.start());
      if (last != null) {
        // A link counts by how much shorter it is than chance would make it.
        double gap = word.start() - last;
        double usualGap = (double) text.length() / counts.count(stem);
        double weight =
            Math.max(0, StrictMath.log(usualGap / (gap + REACH))) * StrictMath.exp(-gap / REACH);
        changes[firstAfter(offsets, last)] += weight;
        changes[firstAfter(offsets, word.start())] -= weight;
      }
    }
    double[] weights = new double[offsets.length];
    double open = 0;
    for (int i = 0; i < weights.length; i++) {
      open += changes[i];
      weights[i] = Math.sqrt(Math.max(0, open));
    }
    return standardize(weights);
  }

  private static double[] standardize(double[] values) {
    Stats stats = Stats.of(values);
    return stats.count() == 0 || stats.populationVariance() < 1e-6
        ? new double[values.length]
        : Arrays.stream(values)
            .map(value -> (value - stats.mean()) / stats.populationStandardDeviation())
            .toArray();
  }

  private static String stem(String letters) {
    return letters.toLowerCase(Locale.ROOT);
  }

  private static int firstAfter(int[] offsets, int offset) {
    return Search.first(offsets.length, i -> offsets[i] > offset);
  }
}
