package org.textcoherence.bench.tables;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.textcoherence.evaluation.Estimate;
import org.textcoherence.evaluation.Evaluation;

/** Prints figures as a Markdown table. */
public final class Table {
  private Table() {}

  /** Starts a table. */
  public static void header(String... columns) {
    System.out.println();
    row((Object[]) columns);
    System.out.println("|---".repeat(columns.length) + "|");
  }

  /** Prints a row. A list stands for a cell per item. */
  public static void row(Object... cells) {
    System.out.println(
        Arrays.stream(cells)
            .flatMap(cell -> cell instanceof List<?> list ? list.stream() : Stream.of(cell))
            .map(String::valueOf)
            .collect(joining(" | ", "| ", " |")));
  }

  public static String number(double value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  static String percent(Evaluation evaluation) {
    return number(100.0 * evaluation.correct() / evaluation.pairs(), 1);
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
