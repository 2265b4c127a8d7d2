package org.textcoherence.training.pairs;

import static java.util.Objects.requireNonNull;

import java.util.Random;
import org.textcoherence.batch.Batch;
import org.textcoherence.spi.ProgressListener;

/** What training and evaluation let their callers choose. */
public record Options(long seed, Batch batch, boolean oracle, ProgressListener progress) {
  public static Options defaults() {
    return new Options(1, Batch.onAllCores(), false, (task, done, total) -> {});
  }

  public Options withSeed(long other) {
    return new Options(other, batch, oracle, progress);
  }

  public Options withThreads(int threads) {
    return new Options(seed, Batch.onThreads(threads), oracle, progress);
  }

  public Options withOracle(boolean other) {
    return new Options(seed, batch, other, progress);
  }

  public Options withProgress(ProgressListener other) {
    return new Options(seed, batch, oracle, requireNonNull(other, "progress"));
  }

  /** Returns one example's own random numbers, which no other example or thread disturbs. */
  public Random random(int example) {
    long mixed = (seed * 0x9E3779B97F4A7C15L + example) * 0xBF58476D1CE4E5B9L;
    return new Random(mixed ^ (mixed >>> 31));
  }
}
