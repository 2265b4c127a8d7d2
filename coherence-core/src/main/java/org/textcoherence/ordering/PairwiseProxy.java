package org.textcoherence.ordering;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/**
 * A cheap likeness of any model, drawn from its scores for each two sentences by themselves: how
 * well one follows another, how well each opens a text, and how late each tends to come.
 */
final class PairwiseProxy {
  private final int size;
  private final double[][] follows;
  private final double[] opens;
  private final double[] lateness;

  PairwiseProxy(int size, ToDoubleFunction<int[]> objective) {
    this.size = size;
    follows = scoresOfPairs(size, objective);
    opens = new double[size];
    double[] closes = new double[size];
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < size; b++) {
        opens[a] += follows[a][b] / (size - 1);
        closes[b] += follows[a][b] / (size - 1);
      }
    }
    lateness = new double[size];
    for (int a = 0; a < size; a++) {
      lateness[a] = closes[a] - opens[a];
      for (int b = 0; b < size; b++) {
        follows[a][b] -= opens[a] + closes[b];
      }
    }
  }

  /** A pair that has no score counts as the worst of the others. */
  private static double[][] scoresOfPairs(int size, ToDoubleFunction<int[]> objective) {
    double[][] scores = new double[size][size];
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < size; b++) {
        scores[a][b] = a == b ? 0 : objective.applyAsDouble(new int[] {a, b});
      }
    }
    double worst =
        Arrays.stream(scores)
            .flatMapToDouble(Arrays::stream)
            .filter(Double::isFinite)
            .min()
            .orElse(0);
    for (double[] row : scores) {
      Arrays.setAll(row, b -> Math.max(worst, row[b]));
    }
    return scores;
  }

  /** Returns a guess at the objective that gives this much weight to lateness. */
  ToDoubleFunction<int[]> guess(double weightOfLateness) {
    return order -> {
      double adjacent = opens[order[0]];
      double late = 0;
      for (int place = 1; place < size; place++) {
        adjacent += follows[order[place - 1]][order[place]];
        late += lateness[order[place]] * place;
      }
      return adjacent + weightOfLateness * late / size;
    };
  }
}
