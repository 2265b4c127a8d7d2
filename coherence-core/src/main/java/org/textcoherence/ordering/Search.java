package org.textcoherence.ordering;

import com.google.common.collect.Collections2;
import com.google.common.primitives.Ints;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Maximises an objective over the orders of some sentences, within a fixed budget. */
final class Search {
  static final int MOST_FOR_EXACT = 6;

  private final int size;
  private final ToDoubleFunction<int[]> objective;

  Search(int size, ToDoubleFunction<int[]> objective) {
    this.size = size;
    this.objective = objective;
  }

  int[] best() {
    int[] given = IntStream.range(0, size).toArray();
    Incumbent best = new Incumbent(given, objective);
    if (size <= MOST_FOR_EXACT) {
      Collections2.orderedPermutations(Ints.asList(given))
          .forEach(p -> best.offer(Ints.toArray(p)));
      return best.order();
    }
    Random random = new Random(1);
    for (int step = 0; step < 60 * size; step++) {
      int length = 1 + random.nextInt(3);
      int places = size - length + 1;
      best.offer(Moves.moved(best.order(), random.nextInt(places), length, random.nextInt(places)));
    }
    return best.order();
  }
}
