package org.textcoherence.testkit;

import java.util.function.Supplier;

/** How a law fails: with what to mend first, then the evidence. */
final class Laws {
  static final String SEED = "1";
  static final double TOLERANCE = 1e-9;

  private Laws() {}

  static void require(boolean holds, String mend, Object evidence) {
    if (!holds) {
      throw new AssertionError(mend + "\n  found: " + evidence);
    }
  }

  static void requireEqual(Object expected, Object actual, String mend) {
    if (!expected.equals(actual)) {
      throw new AssertionError(mend + "\n  expected: " + expected + "\n  found: " + actual);
    }
  }

  static void requireClose(double expected, double actual, String mend) {
    boolean close = Math.abs(expected - actual) <= TOLERANCE * Math.max(1, Math.abs(expected));
    if (!close) {
      requireEqual(expected, actual, mend);
    }
  }

  /** Returns what the call returns. If it throws, the law fails. */
  static <T> T returning(Supplier<T> call, String mend) {
    try {
      return call.get();
    } catch (RuntimeException | StackOverflowError e) {
      throw new AssertionError(mend + "\n  it threw: " + e, e);
    }
  }
}
