package org.textcoherence.testkit;

import java.util.function.Supplier;

/** How a law fails: with what to fix first, then the evidence. */
final class Laws {
  static final String SEED = "1";
  static final double TOLERANCE = 1e-9;

  private Laws() {}

  static void require(boolean holds, String fix, Object evidence) {
    if (!holds) {
      throw new AssertionError(fix + "\n  found: " + evidence);
    }
  }

  static void requireEqual(Object expected, Object actual, String fix) {
    if (!expected.equals(actual)) {
      throw new AssertionError(fix + "\n  expected: " + expected + "\n  found: " + actual);
    }
  }

  static void requireClose(double expected, double actual, String fix) {
    boolean close = Math.abs(expected - actual) <= TOLERANCE * Math.max(1, Math.abs(expected));
    if (!close) {
      requireEqual(expected, actual, fix);
    }
  }

  /** Returns what the call returns. If it throws, the law fails. */
  static <T> T returning(Supplier<T> call, String fix) {
    try {
      return call.get();
    } catch (RuntimeException | StackOverflowError e) {
      throw new AssertionError(fix + "\n  it threw: " + e, e);
    }
  }
}
