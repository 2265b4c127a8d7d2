package org.textcoherence.bench.tables;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import org.textcoherence.evaluation.Estimate;
import org.textcoherence.evaluation.Evaluation;

/** Figures as Markdown. */
final class Cells {
  private Cells() {}

  static void header(String title, String... columns) {
    System.out.println("\n### " + title + "\n");
    row((Object[]) columns);
    System.out.println("|---".repeat(columns.length) + "|");
  }

  static void row(Object... cells) {
    System.out.println(
        Arrays.stream(cells).map(String::valueOf).collect(joining(" | ", "| ", " |")));
  }

  static String percent(Evaluation evaluation) {
    return String.format(Locale.ROOT, "%.1f", 100.0 * evaluation.correct() / evaluation.pairs());
  }

  static String percentWithInterval(Estimate share) {
    return String.format(
        Locale.ROOT,
        "%.1f [%.1f, %.1f]",
        100 * share.value(),
        100 * share.low(),
        100 * share.high());
  }

  static String percentWithInterval(Evaluation evaluation) {
    return percentWithInterval(evaluation.accuracy().orElseThrow());
  }
}
