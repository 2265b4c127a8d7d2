package org.textcoherence.corpus;

import org.textcoherence.spi.ProgressListener;

/** Hears how far long work has come, always on the thread that started it. */
@FunctionalInterface
public interface Progress extends ProgressListener {
  /** Reports that {@code done} of a task's {@code total} steps are done. */
  @Override
  void update(String task, long done, long total);
}
