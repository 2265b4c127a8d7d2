package org.textcoherence.cli.command;

import com.google.common.base.Strings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.evaluation.Estimate;

/** The named figures with which a command sums up a whole corpus. */
final class SummaryReport {
  private final String format;
  private final List<Line> lines = new ArrayList<>();

  SummaryReport(String format) {
    if (!List.of("table", "jsonl", "csv").contains(format)) {
      throw Subcommand.unknownFormat(format, "table, jsonl or csv");
    }
    this.format = format;
  }

  SummaryReport add(String name, Object value) {
    String shown =
        value instanceof Double number
            ? String.format(Locale.ROOT, "%.3g", number)
            : value.toString();
    lines.add(new Line(name, value, List.of(), shown));
    return this;
  }

  /** Adds a share, which only the table shows as a percentage. */
  void addShare(String name, Estimate share) {
    add(name, share, "%.1f%%  (95%% interval %.1f to %.1f)", 100);
  }

  void addCoefficient(String name, Estimate coefficient) {
    add(name, coefficient, "%.3f  (95%% interval %.3f to %.3f)", 1);
  }

  private void add(String name, Estimate figure, String layout, int scale) {
    String shown =
        String.format(
            Locale.ROOT,
            layout,
            scale * figure.value(),
            scale * figure.low(),
            scale * figure.high());
    lines.add(new Line(name, figure.value(), List.of(figure.low(), figure.high()), shown));
  }

  void print(Console console) throws IOException {
    switch (format) {
      case "jsonl" -> printJson(console);
      case "csv" -> printCsv(console);
      default -> printTable(console);
    }
  }

  private void printTable(Console console) throws IOException {
    int width = lines.stream().mapToInt(line -> line.name.length()).max().orElse(0);
    for (Line line : lines) {
      console.printLine(
          "%s  %s", Strings.padEnd(line.name, width, ' '), Printable.oneLine(line.shown));
    }
  }

  private void printJson(Console console) throws IOException {
    Fields fields = new Fields();
    for (Line line : lines) {
      fields.with(line.key(), line.value);
      if (!line.interval.isEmpty()) {
        fields.with(line.key() + "_interval", line.interval);
      }
    }
    JsonLinesPrinter.printLine(console, fields);
  }

  private void printCsv(Console console) throws IOException {
    CsvPrinter.printRow(console, List.of("name", "value", "low", "high"));
    for (Line line : lines) {
      List<Object> row = new ArrayList<>(List.of(line.key(), line.value));
      row.addAll(line.interval.isEmpty() ? List.of("", "") : line.interval);
      CsvPrinter.printRow(console, row);
    }
  }

  private record Line(String name, Object value, List<Double> interval, String shown) {
    String key() {
      return name.replace(' ', '_');
    }
  }
}
