package org.textcoherence.bench.verdict;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;

/**
 * Texts of one sort that a classifier learns from. One with no features is never accepted.
 *
 * @param copies how often each text counts
 * @param budget the greatest share that may be accepted
 */
record Sample(
    String name, List<Optional<FeatureVector>> texts, boolean broken, int copies, double budget) {
  static Sample broken(String name, List<Optional<FeatureVector>> texts) {
    return new Sample(name, texts, true, 1, 1);
  }

  static Sample sound(String name, List<Optional<FeatureVector>> texts, int copies) {
    return new Sample(name, texts, false, copies, 1);
  }

  Sample withBudget(double share) {
    return new Sample(name, texts, broken, copies, share);
  }

  Sample part(IntPredicate wanted) {
    return new Sample(
        name,
        IntStream.range(0, texts.size()).filter(wanted).mapToObj(texts::get).toList(),
        broken,
        copies,
        budget);
  }

  /** Returns the scores, rising. */
  double[] scores(LinearModel model) {
    return texts.stream()
        .mapToDouble(each -> each.map(model::score).orElse(Double.NEGATIVE_INFINITY))
        .sorted()
        .toArray();
  }
}
