package org.textcoherence.segment;

import java.util.function.IntPredicate;

/** Searches for the point at which a test turns true. */
final class Search {
  private static final int FIRST_GUESS = 64;

  private Search() {}

  /** Returns the first index below {@code size} that passes, or {@code size}. */
  static int first(int size, IntPredicate test) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Returns the greatest length that fits. Doubling keeps the cost in step with the answer. */
  static int longest(int most, IntPredicate fits) {
    long guess = FIRST_GUESS;
    while (guess < most && fits.test((int) guess)) {
      guess *= 2;
    }
    return first((int) Math.min(guess, most), length -> !fits.test(length + 1));
  }
}
