package org.textcoherence.corpus;

/** Hears how far long work has come, always on the thread that started it. */
@FunctionalInterface
public interface Progress {
  /** Reports that {@code done} of a task's {@code total} steps are done. */
  void update(String task, long done, long total);
}
