package org.textcoherence.io;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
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
  private static final int MAX_LINES_ABOVE_HEADER = 50;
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
    Comparator<Header> byWidth = Comparator.comparingInt(each -> each.keys.size());
    this.header =
        candidates.stream()
            .filter(each -> each.keys.containsAll(required))
            .max(
                Comparator.<Header>comparingLong(each -> each.count(optional))
                    .thenComparing(byWidth))
            .orElseThrow(() -> noHeader(candidates, required, advice));
    required.stream().sorted().forEach(this::checkSingle);
  }

  /** Throws if two columns could be the one that is meant. */
  void checkSingle(String key) {
    if (Collections.frequency(header.keys, key) > 1
        && Collections.frequency(header.names, key) != 1) {
      throw InvalidInputException.at(
          in.name(), header.line, "two columns are called '" + key + "'; rename one");
    }
  }

  /** Returns the next row that is not empty, or null at the end. */
  @Nullable Row next() throws IOException {
    for (Line line = line(); line != null; line = line()) {
      if (line.number() == header.line) {
        headerBytes = line.bytes();
      } else if (line.number() > header.line && !line.isFiller()) {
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
    } else if (CharMatcher.is(header.dialect.separator()).countIn(first.text())
        > Math.max(MAX_COLUMNS, first.text().length() / 4)) {
      // Prose has fewer separators than this, and millions of cells would fill the heap.
      return new Row(lines, List.of(), "the row has over " + MAX_COLUMNS + " cells");
    }
    Optional<List<String>> cells = header.dialect.cells(first.text());
    if (cells.isEmpty() && hasOddQuotes(first)) {
      cells = cellsOverLines(first, lines);
    }
    if (cells.isEmpty() && header.dialect.mayBeUnquoted()) {
      cells = Optional.of(Splitter.on(header.dialect.separator()).splitToList(first.text()));
    }
    if (cells.isEmpty()) {
      return new Row(
          lines, List.of(), "a quoted cell does not end; close it, and double each \" inside it");
    }
    List<String> all = cells.get();
    int width = header.keys.size();
    return all.size() > width && !isEmpty(all.subList(width, all.size()))
        ? new Row(lines, all, tooManyCells(all.size()))
        : new Row(lines, all, null);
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
      if (held > in.options().maxRecord && header.dialect.mayBeUnquoted()) {
        break;
      } else if (held > in.options().maxRecord) {
        // There is no telling the rest of an endless cell from the rows after it.
        throw InvalidInputException.at(
            in.name(),
            first.number(),
            in.options().recordTooLong()
                + ", or close its quoted cell. The rest of the file was not read");
      }
      text.append('\n').append(line.text());
      closed = hasOddQuotes(line);
    }
    Optional<List<String>> cells =
        closed ? header.dialect.cells(text.toString()) : Optional.empty();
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
        && cells.size() == header.keys.size()
        && cells.stream().allMatch(cell -> cell.length() < 200)
        && cells.stream().map(Names::key).toList().equals(header.keys);
  }

  private String tooManyCells(int count) {
    return "the row has "
        + count
        + " cells, but the header has "
        + header.keys.size()
        + "; put a cell that holds the separator in double quotes";
  }

  private InvalidInputException noHeader(
      List<Header> candidates, Set<String> required, String advice) {
    String found =
        candidates.stream()
            .filter(each -> each.line <= 5)
            .max(Comparator.comparingLong(Header::plausibility))
            .map(each -> each.keys.stream().limit(20).map(Names::quoted).collect(joining(", ")))
            .map(columns -> " (the columns seem to be " + columns + ")")
            .orElse("");
    String wanted = required.stream().sorted().map(Names::quoted).collect(joining(" and "));
    return new InvalidInputException(
        in.name() + ": no header names " + wanted + found + "; " + advice);
  }

  private static boolean hasOddQuotes(Line line) {
    return CharMatcher.is('"').countIn(line.text()) % 2 == 1;
  }

  private static boolean isEmpty(List<String> cells) {
    return cells.stream().allMatch(cell -> Names.trim(cell).isEmpty());
  }

  /** A line that may be the header, if it is read in this dialect. */
  private record Header(long line, Dialect dialect, List<String> names, List<String> keys) {
    static List<Header> candidates(String head) {
      List<Header> candidates = new ArrayList<>();
      List<String> lines = head.lines().limit(MAX_LINES_ABOVE_HEADER).toList();
      for (int i = 0; i < lines.size(); i++) {
        for (Dialect dialect : Dialect.USUAL) {
          List<String> cells = dialect.cells(lines.get(i)).orElse(List.of());
          if (!cells.isEmpty()) {
            Dialect shown = cells.size() == 1 ? Dialect.ONE_COLUMN : dialect;
            candidates.add(
                new Header(i + 1, shown, cells, cells.stream().map(Names::key).toList()));
          }
        }
      }
      return candidates;
    }

    /** A column that is spelt as its key wins over one in another case. */
    int indexOf(String key) {
      return names.contains(key) ? names.indexOf(key) : keys.indexOf(key);
    }

    long count(Set<String> wanted) {
      return keys.stream().filter(wanted::contains).count();
    }

    long plausibility() {
      return keys.stream().anyMatch(key -> key.length() > 40)
          ? 0
          : keys.stream().filter(key -> !key.isEmpty()).count();
    }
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

    Original original() {
      Encoding encoding = in.encoding();
      String kind = List.of(header.keys, header.dialect, encoding.family()).toString();
      return new Original(
          new Original.Layout(kind, ByteSource.concat(encoding.mark(), headerBytes), encoding),
          lines);
    }

    /** Returns the cells by their columns' names. A name that is blank or taken gets its number. */
    Map<String, String> fields() {
      Map<String, String> fields = new LinkedHashMap<>();
      for (int i = 0; i < header.names.size(); i++) {
        String name = header.names.get(i);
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
