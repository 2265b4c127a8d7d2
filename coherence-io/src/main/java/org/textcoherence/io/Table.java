package org.textcoherence.io;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;

/**
 * The rows of a CSV or TSV file as spreadsheets write it. The separator and the header are those
 * that yield the wanted columns, so a title above the header does no harm.
 */
final class Table {
  private static final int MAX_COLUMNS = 100_000;

  private final TextStream in;
  private final Header header;
  private final Deque<Line> unread = new ArrayDeque<>();
  private ByteSource headerBytes = ByteSource.empty();

  /**
   * Finds the header.
   *
   * @param required the keys of the columns that it must have
   * @param optional the keys of those that it may have
   * @param advice what to say if there is no such header
   */
  Table(TextStream in, Set<String> required, Set<String> optional, String advice) {
    this.in = in;
    List<Header> candidates = Header.candidates(in.head());
    this.header =
        Header.find(candidates, required, optional)
            .orElseThrow(() -> noHeader(candidates, required, advice));
    required.stream().sorted().forEach(this::checkSingle);
  }

  /** Throws if two columns could be the one that is meant. */
  void checkSingle(String key) {
    if (Collections.frequency(header.keys(), key) > 1
        && Collections.frequency(header.names(), key) != 1) {
      throw InvalidInputException.at(
          in.name(), header.line(), "two columns are called '" + key + "'; rename one");
    }
  }

  /** Returns the next row that is not empty, or null at the end. */
  @Nullable Row next() throws IOException {
    for (Line line = line(); line != null; line = line()) {
      if (line.number() <= header.lastLine()) {
        if (line.number() >= header.line()) {
          headerBytes = ByteSource.concat(headerBytes, line.bytes());
        }
      } else if (!line.isFiller()) {
        Row row = row(line);
        // Files that were joined repeat their header.
        if (row.problem != null || !(isEmpty(row.cells) || isHeader(row.cells))) {
          return row;
        }
      }
    }
    return null;
  }

  private Row row(Line first) throws IOException {
    List<Line> lines = new ArrayList<>(List.of(first));
    if (first.overlong()) {
      return new Row(lines, List.of(), in.options().recordTooLong());
    } else if (CharMatcher.is(header.dialect().separator()).countIn(first.text())
        > Math.max(MAX_COLUMNS, first.text().length() / 4)) {
      // Prose has fewer separators than this, and millions of cells would fill the heap.
      return new Row(lines, List.of(), "the row has over " + MAX_COLUMNS + " cells");
    }
    Optional<List<String>> cells = header.dialect().cells(first.text());
    if (cells.isEmpty() && header.dialect().opensCell(first.text())) {
      cells = cellsOverLines(first, lines);
    }
    if (cells.isEmpty() && header.dialect().mayBeUnquoted()) {
      cells = Optional.of(header.dialect().unquotedCells(first.text()));
    }
    if (cells.isEmpty()) {
      return new Row(
          lines, List.of(), "a quoted cell does not end; close it, and double each \" inside it");
    }
    List<String> all = cells.get();
    if (mayBeSeveralRows(lines, all)) {
      return new Row(
          lines,
          List.of(),
          "this and the lines up to "
              + lines.get(lines.size() - 1).number()
              + " are one row if the \" opens a quoted cell, and several if it is part of the text;"
              + " save the table as CSV, or quote each cell that has a \" and double that mark");
    }
    int width = header.keys().size();
    return all.size() > width && !isEmpty(all.subList(width, all.size()))
        ? new Row(lines, all, tooManyCells(all.size()))
        : new Row(lines, all, null);
  }

  /** A quotation at the start of one text and an inch mark further down look like a quoted cell. */
  private boolean mayBeSeveralRows(List<Line> lines, List<String> cells) {
    Dialect dialect = header.dialect();
    return lines.size() > 1
        && dialect.mayBeUnquoted()
        && cells.stream().anyMatch(cell -> cell.indexOf(dialect.separator()) >= 0)
        && lines.stream()
            .filter(line -> !line.isFiller())
            .map(line -> dialect.unquotedCells(line.text()).size())
            .allMatch(width -> width > 1 && width <= header.keys().size());
  }

  /** Reads on to the end of a quoted cell, and puts the lines back if they make no row. */
  private Optional<List<String>> cellsOverLines(Line first, List<Line> row) throws IOException {
    StringBuilder text = new StringBuilder(first.text());
    List<Line> taken = new ArrayList<>();
    boolean closed = false;
    long held = text.length();
    while (!closed) {
      Line line = line();
      if (line == null) {
        break;
      }
      taken.add(line);
      held += Math.max(line.text().length() + 1, TextStream.COST_OF_A_LINE);
      if (held > in.options().maxRecord && header.dialect().mayBeUnquoted()) {
        break;
      } else if (held > in.options().maxRecord) {
        // There is no telling the rest of an endless cell from the rows after it.
        throw InvalidInputException.at(
            in.name(),
            first.number(),
            in.options().recordTooLong() + ", or close its quoted cell" + Entries.REST);
      }
      text.append('\n').append(line.text());
      closed = !header.dialect().continuesCell(line.text());
    }
    Optional<List<String>> cells =
        closed ? header.dialect().cells(text.toString()) : Optional.empty();
    if (cells.isEmpty()) {
      Collections.reverse(taken);
      taken.forEach(unread::push);
    } else {
      row.addAll(taken);
    }
    return cells;
  }

  private @Nullable Line line() throws IOException {
    return unread.isEmpty() ? in.line() : unread.pop();
  }

  private boolean isHeader(List<String> cells) {
    return cells.size() > 1
        && cells.size() == header.keys().size()
        && cells.stream().allMatch(cell -> cell.length() < 200)
        && cells.stream().map(Names::key).toList().equals(header.keys());
  }

  private String tooManyCells(int count) {
    return "the row has "
        + count
        + " cells, but the header has "
        + header.keys().size()
        + "; put a cell that holds the separator in double quotes";
  }

  private InvalidInputException noHeader(
      List<Header> candidates, Set<String> required, String advice) {
    String found =
        candidates.stream()
            .filter(each -> each.line() <= 5)
            .max(Comparator.comparingLong(Header::plausibility))
            .map(each -> each.keys().stream().limit(20).map(Names::quoted).collect(joining(", ")))
            .map(columns -> " (the columns seem to be " + columns + ")")
            .orElse("");
    String wanted = required.stream().sorted().map(Names::quoted).collect(joining(" and "));
    return new InvalidInputException(
        in.name() + ": no header names " + wanted + found + "; " + advice);
  }

  private static boolean isEmpty(List<String> cells) {
    return cells.stream().allMatch(cell -> Names.trim(cell).isEmpty());
  }

  /** A row, or what is wrong with it. */
  final class Row {
    private final List<Line> lines;
    private final List<String> cells;
    private final @Nullable String problem;

    private Row(List<Line> lines, List<String> cells, @Nullable String problem) {
      this.lines = lines;
      this.cells = cells;
      this.problem = problem;
    }

    long line() {
      return lines.get(0).number();
    }

    RawRecord original() {
      String kind = List.of(header.keys(), header.dialect(), in.decoder()).toString();
      return new RawRecord(
          new RawRecord.Layout(kind, ByteSource.concat(in.mark(), headerBytes), in.decoder()),
          lines);
    }

    /** Returns the cells by their columns' names. A name that is blank or taken gets its number. */
    Map<String, String> fields() {
      Map<String, String> fields = new LinkedHashMap<>();
      for (int i = 0; i < header.names().size(); i++) {
        String name = header.names().get(i);
        while (name.isEmpty() || fields.containsKey(name)) {
          name += "_" + (i + 1);
        }
        fields.put(name, i < cells.size() ? cells.get(i) : "");
      }
      return fields;
    }

    boolean reaches(String key) {
      return header.indexOf(key) < cells.size();
    }

    String firstCell() {
      return cells.isEmpty() ? "" : cells.get(0);
    }

    Optional<String> problem() {
      return Optional.ofNullable(problem);
    }

    /** Returns a column's cell, or "": some spreadsheets leave out the empty cells at the end. */
    String get(String key) {
      int index = header.indexOf(key);
      return index < 0 || index >= cells.size() ? "" : cells.get(index);
    }
  }
}
