package org.textcoherence.ordering;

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
}
