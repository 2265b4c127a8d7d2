package org.textcoherence.ordering;

import com.google.common.collect.Collections2;
import com.google.common.primitives.Ints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Maximises an objective over the orders of some sentences, within a fixed budget. */
final class Search {
  private static final int MOST_FOR_EXACT = 6;
  private static final long SEED = 1;
  private static final double[] WEIGHTS_OF_LATENESS = {0, 0.25, 0.5, 1, 2, 4, 16};

  private final int size;
  private final ToDoubleFunction<int[]> objective;
  private final Random random = new Random(SEED);
  private final Map<List<Integer>, Double> scored = new HashMap<>();
  private final BestOrder best;

  Search(int size, ToDoubleFunction<int[]> objective) {
    this.size = size;
    this.objective = objective;
    this.best = new BestOrder(IntStream.range(0, size).toArray(), this::score);
  }

  int[] best() {
    if (size <= MOST_FOR_EXACT) {
      for (List<Integer> order : Collections2.orderedPermutations(Ints.asList(best.order()))) {
        best.offer(Ints.toArray(order));
      }
    } else {
      refine(bestGuess(new PairwiseProxy(size, objective)));
    }
    return best.order();
  }

  private double score(int[] order) {
    return scored.computeIfAbsent(Ints.asList(order), unused -> objective.applyAsDouble(order));
  }

  /** Offers the peak of each guess, and returns the guess whose peak is truly the highest. */
  private ToDoubleFunction<int[]> bestGuess(PairwiseProxy sketch) {
    ToDoubleFunction<int[]> chosen = sketch.guess(1);
    for (double weight : WEIGHTS_OF_LATENESS) {
      ToDoubleFunction<int[]> guess = sketch.guess(weight);
      BestOrder peak = new BestOrder(best.order(), guess);
      for (int step = 0; step < 12 * size * size; step++) {
        peak.offer(Moves.random(peak.order(), random));
      }
      chosen = best.offer(peak.order()) ? guess : chosen;
    }
    return chosen;
  }

  /** Climbs by the true objective, and jumps to somewhere near the best order when it stalls. */
  private void refine(ToDoubleFunction<int[]> guess) {
    // A score costs time in proportion to the sentences; more of them need more steps.
    int budget = Math.min(200_000 / size, Math.max(10_000 / size, 20 * size));
    BestOrder current = new BestOrder(best.order(), this::score);
    int stalled = 0;
    for (int step = 0; step < budget; step++) {
      stalled = current.offer(promisingMove(current.order(), guess)) ? 0 : stalled + 1;
      best.offer(current.order());
      if (stalled > size * size / 2) {
        int[] jump = Moves.random(Moves.random(best.order(), random), random);
        current = new BestOrder(jump, this::score);
        stalled = 0;
      }
    }
    best.offer(current.order());
  }

  private int[] promisingMove(int[] order, ToDoubleFunction<int[]> guess) {
    BestOrder move =
        new BestOrder(
            Moves.random(order, random),
            next ->
                scored.containsKey(Ints.asList(next))
                    ? Double.NEGATIVE_INFINITY
                    : guess.applyAsDouble(next));
    for (int draw = 0; draw < 2 * size; draw++) {
      move.offer(Moves.random(order, random));
    }
    return move.order();
  }
}
