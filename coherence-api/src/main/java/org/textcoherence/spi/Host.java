package org.textcoherence.spi;

import static java.util.Objects.requireNonNull;

import org.textcoherence.api.ConfigurationException;

/**
 * What the calling program grants its stages. Unlike a setting, it changes no result and no model
 * stores it.
 */
public final class Host {
  private final int threads;
  private final ProgressListener progress;

  private Host(int threads, ProgressListener progress) {
    if (threads < 1) {
      throw new ConfigurationException(
          "The number of threads is " + threads + "; it must be at least 1");
    }
    this.threads = threads;
    this.progress = requireNonNull(progress, "progress");
  }

  /** Returns a host that grants a thread per processor, and ignores progress. */
  public static Host defaults() {
    return new Host(Runtime.getRuntime().availableProcessors(), (task, done, total) -> {});
  }

  /** Returns the most threads that a stage may keep busy at once, over all its callers. */
  public int threads() {
    return threads;
  }

  /** Returns where a stage reports long work, such as a download or a book. */
  public ProgressListener progress() {
    return progress;
  }

  /** Returns this host with another number of {@link #threads()}. */
  public Host withThreads(int most) {
    return new Host(most, progress);
  }

  /** Returns this host with another listener. */
  public Host withProgress(ProgressListener listener) {
    return new Host(threads, listener);
  }
}
