package org.textcoherence.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A row that may be a table's header, if it is read in this dialect.
 *
 * @param line the number of its first line
 * @param lastLine that of its last, since a name may hold a line break
 */
record Header(
    long line, long lastLine, String text, Dialect dialect, List<String> names, List<String> keys) {
  private static final int MAX_LINES_ABOVE = 50;
  private static final Pattern SENTENCE_END = Pattern.compile("[.!][\"\\s,;|]*+\\z");
  private static final Pattern SPACED = Pattern.compile("[,;] ");

  /** Returns the first rows, each in every dialect. A line inside a quoted cell starts no row. */
  static List<Header> candidates(String head) {
    List<Header> candidates = new ArrayList<>();
    List<String> lines = head.lines().toList();
    for (int first = 0; first < Math.min(lines.size(), MAX_LINES_ABOVE); ) {
      int end = endOfRow(lines, first);
      String text = String.join("\n", lines.subList(first, end));
      for (Dialect dialect : Dialect.USUAL) {
        List<String> cells = dialect.cells(text).orElse(List.of());
        if (!cells.isEmpty()) {
          Dialect shown = cells.size() == 1 ? Dialect.ONE_COLUMN : dialect;
          List<String> keys = cells.stream().map(Names::key).toList();
          candidates.add(new Header(first + 1, end, text, shown, cells, keys));
        }
      }
      first = end;
    }
    return candidates;
  }

  /**
   * Returns the first row that names the required columns and has only titles above it.
   *
   * @param optional the keys of further columns, which make it surer that a row is the header
   */
  static Optional<Header> find(List<Header> rows, Set<String> required, Set<String> optional) {
    List<Header> fitting =
        rows.stream()
            .filter(row -> row.keys.containsAll(required) && !row.isProse())
            .filter(row -> !row.continuesAnotherTable(rows))
            .filter(row -> row.count(optional) > 0 || row.hasOnlyTitlesAbove(rows))
            .sorted(
                Comparator.comparingLong(Header::line)
                    .thenComparingLong(row -> -row.count(optional))
                    .thenComparingInt(row -> -row.keys.size()))
            .toList();
    Optional<Header> first = fitting.stream().findFirst();
    return first
        .filter(Header::mayBeTitle)
        .flatMap(title -> fitting.stream().filter(row -> row.count(optional) > 0).findFirst())
        .filter(later -> later.above(rows).stream().noneMatch(Header::endsASentence))
        .or(() -> first);
  }

  /** Returns whether this is one capitalised name, such as "Text", which can also head a sheet. */
  boolean mayBeTitle() {
    return filled() == 1 && !names.equals(keys);
  }

  /** A column that is spelt as its key wins over one in another case. */
  int indexOf(String key) {
    return names.contains(key) ? names.indexOf(key) : keys.indexOf(key);
  }

  long count(Set<String> wanted) {
    return keys.stream().filter(wanted::contains).count();
  }

  long plausibility() {
    return keys.stream().anyMatch(key -> key.length() > 40) ? 0 : filled();
  }

  private long filled() {
    return keys.stream().filter(key -> !key.isEmpty()).count();
  }

  /** "You can call, text, or email us." has a cell "text" too. */
  private boolean isProse() {
    return isSpaced() && endsASentence();
  }

  private boolean isSpaced() {
    return dialect.separator() != '\t' && SPACED.matcher(text.replaceAll("\"[^\"]*+\"", "")).find();
  }

  private boolean endsASentence() {
    return SENTENCE_END.matcher(text).find();
  }

  /** Returns whether another separator cuts this row as it cuts one above. */
  private boolean continuesAnotherTable(List<Header> rows) {
    return above(rows).stream()
        .filter(row -> !row.dialect.equals(dialect) && row.filled() > 1 && !row.isSpaced())
        .anyMatch(row -> row.dialect.unquotedCells(text).size() >= row.keys.size());
  }

  /** A row as wide as this one shows that the table has begun, and that "text" is a value. */
  private boolean hasOnlyTitlesAbove(List<Header> rows) {
    return above(rows).stream()
        .filter(row -> row.filled() > 1)
        .noneMatch(row -> isSpaced() || (row.filled() >= filled() && !row.isSpaced()));
  }

  private List<Header> above(List<Header> rows) {
    return rows.stream().filter(row -> row.line < line).toList();
  }

  private static int endOfRow(List<String> lines, int first) {
    for (Dialect dialect : Dialect.USUAL) {
      if (dialect.opensCell(lines.get(first))) {
        int last = first + 1;
        while (last < lines.size() && dialect.continuesCell(lines.get(last))) {
          last++;
        }
        if (last < lines.size()
            && dialect.cells(String.join("\n", lines.subList(first, last + 1))).isPresent()) {
          return last + 1;
        }
      }
    }
    return first + 1;
  }
}
