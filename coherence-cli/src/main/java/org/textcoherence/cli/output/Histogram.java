package org.textcoherence.cli.output;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts by label, and draws a bar for each on standard error. */
public final class Histogram {
  private static final int LONGEST_BAR = 40;

  private final Map<String, Long> counts = new LinkedHashMap<>();

  /** Takes the labels that are shown even if they are never counted. */
  public Histogram(List<String> labels) {
    labels.forEach(label -> counts.put(label, 0L));
  }

  /** Counts one more. */
  public void add(String label) {
    counts.merge(label, 1L, Long::sum);
  }

  /** Prints the bars, unless nothing was counted. */
  public void print(Console console) {
    long most = counts.values().stream().mapToLong(Long::longValue).max().orElse(0);
    if (most > 0) {
      counts.forEach(
          (label, count) -> {
            String bar = "#".repeat((int) Math.ceil((double) count * LONGEST_BAR / most));
            String line = String.format(Locale.ROOT, "%15s %,9d %s", label, count, bar);
            console.err().append(line.stripTrailing()).append('\n');
          });
    }
  }
}
