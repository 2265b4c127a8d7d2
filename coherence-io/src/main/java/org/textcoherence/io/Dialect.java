package org.textcoherence.io;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** How a table separates its cells. */
record Dialect(char separator) {
  static final List<Dialect> USUAL =
      List.of(new Dialect(','), new Dialect(';'), new Dialect('\t'), new Dialect('|'));

  /** A table of one column does not show its separator, so no character is taken for one. */
  static final Dialect ONE_COLUMN = new Dialect('\u001F');

  /** Returns whether programs write this dialect with no quoting, so that a " may be just text. */
  boolean mayBeUnquoted() {
    return separator != ',' && separator != ';';
  }

  /** Returns whether a row's first line ends inside a quoted cell. */
  boolean opensCell(String line) {
    return line.contains("\"") && cells(line).isEmpty() && cells(line + '"').isPresent();
  }

  /** Returns whether a line that starts inside a quoted cell also ends inside one. */
  boolean continuesCell(String line) {
    return !line.contains("\"") || opensCell('"' + line);
  }

  /** Returns the cells of a line in which a " is just text. */
  List<String> unquotedCells(String line) {
    return Splitter.on(separator).splitToList(line);
  }

  /** Returns the cells of one row, or nothing if its quotation marks do not pair up. */
  Optional<List<String>> cells(String row) {
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    try (CSVParser parser = CSVParser.parse(row, format)) {
      List<CSVRecord> records = parser.getRecords();
      return records.size() > 1
          ? Optional.empty()
          : Optional.of(records.isEmpty() ? List.of() : records.get(0).toList());
    } catch (IOException | UncheckedIOException malformed) {
      return Optional.empty();
    }
  }
}
