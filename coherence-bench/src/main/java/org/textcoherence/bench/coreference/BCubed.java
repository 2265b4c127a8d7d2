package org.textcoherence.bench.coreference;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Bagga and Baldwin's B³, summed over documents. A mention that only one side has counts against
 * that side, and chains of one mention are left out of both.
 */
final class BCubed {
  private final Share precision = new Share();
  private final Share recall = new Share();

  <M> void add(List<Set<M>> gold, List<Set<M>> found) {
    precision.add(withoutSingletons(found), withoutSingletons(gold));
    recall.add(withoutSingletons(gold), withoutSingletons(found));
  }

  double precision() {
    return precision.percent();
  }

  double recall() {
    return recall.percent();
  }

  double f1() {
    double sum = precision() + recall();
    return sum == 0 ? 0 : 2 * precision() * recall() / sum;
  }

  private static <M> List<Set<M>> withoutSingletons(List<Set<M>> chains) {
    return chains.stream().filter(chain -> chain.size() > 1).toList();
  }

  /** For the mean mention, the share of its chain that the other side also puts with it. */
  private static final class Share {
    private double sum;
    private int mentions;

    <M> void add(List<Set<M>> chains, List<Set<M>> others) {
      Map<M, Integer> otherChain = new HashMap<>();
      for (int i = 0; i < others.size(); i++) {
        for (M mention : others.get(i)) {
          otherChain.putIfAbsent(mention, i);
        }
      }
      for (Set<M> chain : chains) {
        Map<Integer, Integer> overlaps = new HashMap<>();
        chain.stream()
            .map(otherChain::get)
            .filter(Objects::nonNull)
            .forEach(other -> overlaps.merge(other, 1, Integer::sum));
        sum += overlaps.values().stream().mapToDouble(n -> (double) n * n).sum() / chain.size();
        mentions += chain.size();
      }
    }

    double percent() {
      return mentions == 0 ? 0 : 100 * sum / mentions;
    }
  }
}
