package org.textcoherence.spi;

/** Hears how far long work has come. A stage may call it from any thread. */
@FunctionalInterface
public interface ProgressListener {
  /** Reports that {@code done} of a task's {@code total} steps are done. */
  void update(String task, long done, long total);
}
