package org.textcoherence.support;

import java.util.concurrent.CancellationException;

/** The check that every long loop makes. */
public final class Interruption {
  private Interruption() {}

  /**
   * Ends the work if the thread is interrupted, and leaves its flag set.
   *
   * @throws CancellationException if it is
   */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The thread was interrupted");
    }
  }
}
