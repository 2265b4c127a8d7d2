package org.textcoherence.cli.output;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Prints a header, then rows that start with their document's id and end with any error.
 *
 * @param <R> the result of one document
 */
public final class CsvPrinter<R> implements Printer<R> {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

  private final Console console;
  private final List<String> header = new ArrayList<>();
  private final Function<R, List<Fields>> rows;

  /** Takes the columns between "id" and "error", and the rows of a result. */
  public CsvPrinter(Console console, List<String> columns, Function<R, List<Fields>> rows) {
    this.console = console;
    this.rows = rows;
    header.add("id");
    header.addAll(columns);
    header.add("error");
  }

  /** Prints one row. No string in it can become a formula; numbers and characters stay as given. */
  public static void printRow(Console console, List<? extends @Nullable Object> cells)
      throws IOException {
    FORMAT.printRecord(console.out(), cells.stream().map(CsvPrinter::cell).toArray());
  }

  @Override
  public void start() throws IOException {
    printRow(console, header);
  }

  @Override
  public void print(String id, R result) throws IOException {
    List<Fields> all = rows.apply(result);
    for (Fields row : all.isEmpty() ? List.of(new Fields()) : all) {
      printFields(Fields.of("id", id).with(row));
    }
  }

  @Override
  public void printFailure(String id, String error) throws IOException {
    printFields(Fields.of("id", id).with("error", error));
  }

  private void printFields(Fields row) throws IOException {
    printRow(console, header.stream().map(row.asMap()::get).toList());
  }

  private static Object cell(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return cell(list.stream().map(String::valueOf).collect(joining(" ")));
    }
    return value instanceof String text
        ? Printable.noFormula(Printable.noControls(text))
        : requireNonNullElse(value, "");
  }
}
