package org.textcoherence.evaluation;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.textcoherence.training.pairs.Pairs.Pair;

/** The share of pairs that are ordered rightly, with an interval over their documents. */
final class Accuracy {
  /** The pairs between two documents, or within one. */
  private record Tally(int better, int worse, long right, long all) {}

  private Accuracy() {}

  static <T> Optional<Estimate> of(List<Pair<T>> pairs, Predicate<Pair<T>> isRight) {
    Map<Integer, Integer> units = new HashMap<>();
    Map<List<Integer>, Tally> tallies = new LinkedHashMap<>();
    for (Pair<T> pair : pairs) {
      int better = units.computeIfAbsent(pair.better().document(), unused -> units.size());
      int worse = units.computeIfAbsent(pair.worse().document(), unused -> units.size());
      tallies.merge(
          List.of(better, worse),
          new Tally(better, worse, isRight.test(pair) ? 1 : 0, 1),
          (a, b) -> new Tally(better, worse, a.right + b.right, a.all + b.all));
    }
    List<Tally> list = List.copyOf(tallies.values());
    return Bootstrap.estimate(units.size(), counts -> share(list, counts));
  }

  /** A pair of two documents occurs once for each combination of their draws. */
  private static double share(List<Tally> tallies, int[] counts) {
    double right = 0;
    double all = 0;
    for (Tally tally : tallies) {
      double weight =
          (double) counts[tally.better] * (tally.better == tally.worse ? 1 : counts[tally.worse]);
      right += weight * tally.right();
      all += weight * tally.all();
    }
    return right / all;
  }
}
