package org.textcoherence.ordering;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.textcoherence.spi.PairScores;
import org.textcoherence.support.Interruption;

/**
 * Finds the order that best agrees with scores of pairs. It maximises the expected number of pairs
 * that stand the right way round, plus a share of the log-odds that each two neighbours adjoin and
 * that the first opens a text.
 */
final class PairSearch {
  private static final double WEIGHT_OF_NEIGHBOURS = 0.1;
  private static final double WEIGHT_OF_OPENING = 1.1;
  private static final int LONGEST_RUN = 3;
  private static final int RESTARTS = 20;
  private static final double PROGRESS = 1e-9;

  private final int size;
  private final double[][] before;
  private final double[][] adjoining;
  private final double[] opening;

  PairSearch(int size, PairScores scores) {
    this.size = size;
    before = new double[size][size];
    adjoining = new double[size][size];
    opening =
        IntStream.range(0, size).mapToDouble(a -> WEIGHT_OF_OPENING * scores.opens(a)).toArray();
    for (int a = 0; a < size; a++) {
      Interruption.check();
      for (int b = 0; b < a; b++) {
        before[a][b] = 1 / (1 + StrictMath.exp(-scores.precedes(a, b)));
        before[b][a] = 1 - before[a][b];
        adjoining[a][b] = WEIGHT_OF_NEIGHBOURS * scores.adjoins(a, b);
        adjoining[b][a] = WEIGHT_OF_NEIGHBOURS * scores.adjoins(b, a);
      }
    }
  }

  int[] best() {
    int[] byVotes =
        IntStream.range(0, size)
            .boxed()
            .sorted(Comparator.comparingDouble(a -> -Arrays.stream(before[a]).sum()))
            .mapToInt(a -> a)
            .toArray();
    BestOrder best = new BestOrder(climbed(byVotes), this::value);
    Random random = new Random(1);
    for (int restart = 0; restart < RESTARTS && size > 2; restart++) {
      best.offer(climbed(Moves.random(Moves.random(best.order(), random), random)));
    }
    return best.order();
  }

  private double value(int[] order) {
    double value = size == 0 ? 0 : opening[order[0]];
    for (int place = 1; place < size; place++) {
      value += adjoining[order[place - 1]][order[place]];
      for (int earlier = 0; earlier < place; earlier++) {
        value += before[order[earlier]][order[place]];
      }
    }
    return value;
  }

  /** Moves short runs to their best places, until none gains by it. */
  private int[] climbed(int[] start) {
    int[] order = start;
    for (boolean moved = true; moved; ) {
      Interruption.check();
      moved = false;
      for (int length = 1; length <= LONGEST_RUN; length++) {
        for (int from = 0; from + length <= size; from++) {
          int to = bestPlace(order, from, length);
          if (to != from) {
            order = Moves.moved(order, from, length, to);
            moved = true;
          }
        }
      }
    }
    return order;
  }

  private int bestPlace(int[] order, int from, int length) {
    int[] rest =
        Ints.concat(Arrays.copyOf(order, from), Arrays.copyOfRange(order, from + length, size));
    int head = order[from];
    int tail = order[from + length - 1];
    double[] values = new double[rest.length + 1];
    double passed = 0;
    for (int to = 0; to <= rest.length; to++) {
      boolean first = to == 0;
      boolean last = to == rest.length;
      for (int i = from; i < from + length && !first; i++) {
        passed += before[rest[to - 1]][order[i]] - before[order[i]][rest[to - 1]];
      }
      values[to] =
          passed
              + (first ? opening[head] : opening[rest[0]] + adjoining[rest[to - 1]][head])
              + (last ? 0 : adjoining[tail][rest[to]])
              - (first || last ? 0 : adjoining[rest[to - 1]][rest[to]]);
    }
    int best = Doubles.indexOf(values, Doubles.max(values));
    return values[best] > values[from] + PROGRESS ? best : from;
  }
}
