package org.textcoherence.cli.output;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Prints a header, then rows that start with their document's id and end with any error.
 *
 * @param columns those between "id" and "error"
 * @param rows gives the rows of a result
 * @param <R> the result of one document
 */
public record CsvPrinter<R>(Console console, List<String> columns, Function<R, List<Fields>> rows)
    implements Printer<R> {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

  /** Prints one row. No string in it can become a formula; numbers and characters stay as given. */
  public static void printRow(Console console, List<? extends @Nullable Object> cells)
      throws IOException {
    FORMAT.printRecord(console.out(), cells.stream().map(CsvPrinter::cell).toArray());
  }

  @Override
  public void start() throws IOException {
    printRow(console, header().toList());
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
    printRow(console, header().map(row.asMap()::get).toList());
  }

  private Stream<String> header() {
    return Streams.concat(Stream.of("id"), columns.stream(), Stream.of("error"));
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
