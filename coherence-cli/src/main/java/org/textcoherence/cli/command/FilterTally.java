package org.textcoherence.cli.command;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.textcoherence.cli.output.Console;
import org.textcoherence.score.Score;

/** Counts what a filter saw, by tens of percentile. */
final class FilterTally {
  private static final int BINS = 10;
  private static final int LONGEST_BAR = 40;

  private final long[] bins = new long[BINS];
  private long undefined;
  private long failed;

  /** Takes null for a record that failed. */
  void add(@Nullable Score score) {
    if (score == null) {
      failed++;
    } else if (score.percentile().isEmpty()) {
      undefined++;
    } else {
      bins[Math.min(BINS - 1, (int) (score.percentile().getAsDouble() * BINS / 100))]++;
    }
  }

  void print(Console console) {
    long most = Math.max(Arrays.stream(bins).max().orElseThrow(), Math.max(undefined, failed));
    if (most == 0) {
      return;
    }
    for (int bin = 0; bin < BINS; bin++) {
      printBar(console, bin * 100 / BINS + "-" + (bin + 1) * 100 / BINS, bins[bin], most);
    }
    printBar(console, "undefined", undefined, most);
    printBar(console, "failed", failed, most);
  }

  private static void printBar(Console console, String label, long count, long most) {
    String bar = "#".repeat((int) Math.ceil((double) count * LONGEST_BAR / most));
    console
        .err()
        .append(String.format(Locale.ROOT, "%11s %,9d %s", label, count, bar).stripTrailing())
        .append('\n');
  }
}
