package org.textcoherence.svm;

import java.util.Random;
import java.util.concurrent.CancellationException;

/**
 * The solver's random numbers, which are all that liblinear lets a caller see of its progress. Each
 * pass shuffles the pairs, and so ends with one draw among a single choice.
 */
final class PassCounter extends Random {
  private static final long serialVersionUID = 1L;

  private int count;

  PassCounter(long seed) {
    super(seed);
  }

  static void checkInterruption() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The thread was interrupted");
    }
  }

  int count() {
    return count;
  }

  @Override
  public int nextInt(int choices) {
    checkInterruption();
    count += choices == 1 ? 1 : 0;
    return super.nextInt(choices);
  }
}
