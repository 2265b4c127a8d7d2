package org.textcoherence.ordering;

import java.util.Random;

/** The one step of every search: a run of sentences moves elsewhere. */
final class Moves {
  private Moves() {}

  /** Returns a copy in which the run of {@code length} at {@code from} starts at {@code to}. */
  static int[] moved(int[] order, int from, int length, int to) {
    int[] result = order.clone();
    if (to < from) {
      System.arraycopy(order, to, result, to + length, from - to);
    } else {
      System.arraycopy(order, from + length, result, from, to - from);
    }
    System.arraycopy(order, from, result, to, length);
    return result;
  }

  /** Returns another order of at least two sentences. Short runs are the likelier to move. */
  static int[] random(int[] order, Random random) {
    int length = 1 + random.nextInt(1 + random.nextInt(order.length / 2));
    int places = order.length - length + 1;
    int from = random.nextInt(places);
    return moved(order, from, length, (from + 1 + random.nextInt(places - 1)) % places);
  }
}
