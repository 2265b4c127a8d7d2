package org.textcoherence.io;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.textcoherence.corpus.Example;

/** Reads one document from each row of a table. */
final class TableRecords implements Records {
  private static final Set<String> OPTIONAL = Set.of("id", "group", "rating", "ratings");
  private static final CharMatcher BETWEEN_RATINGS = CharMatcher.anyOf(";| \t\n");
  private static final Pattern TOTAL =
      Pattern.compile("((grand |sub ?)?totals?|sum|average|mean):?");

  private final TextStream in;
  private final String textKey;
  private final @Nullable String contextKey;
  private final @Nullable Table table;

  TableRecords(TextStream in) {
    this.in = in;
    this.textKey = textKey(in.options());
    String context = in.options().contextColumn;
    this.contextKey = context == null ? null : Names.key(context);
    Set<String> required =
        contextKey == null ? Set.of(textKey) : Set.copyOf(List.of(textKey, contextKey));
    String advice =
        "name the text's column with --text-column"
            + (context == null ? "" : ", and check --context-column");
    this.table = in.head().isBlank() ? null : new Table(in, required, OPTIONAL, advice);
  }

  /** Returns whether a file without a telling name opens like a table of texts. */
  static boolean startsWithHeader(String head) {
    return Header.candidates(head).stream()
        .anyMatch(row -> row.line() == 1 && row.keys().contains("text") && row.count(OPTIONAL) > 0);
  }

  /** Returns whether a table's first line is its header, whatever follows. */
  static boolean isHeader(String line, InputOptions options) {
    return Header.find(Header.candidates(line), Set.of(textKey(options)), OPTIONAL)
        .filter(header -> !header.mayBeTitle())
        .isPresent();
  }

  private static String textKey(InputOptions options) {
    return Names.key(Objects.requireNonNullElse(options.textColumn, "text"));
  }

  @Override
  public @Nullable Entry next() throws IOException {
    Table.Row row = table == null ? null : table.next();
    while (table != null && row != null && isTotal(row)) {
      row = table.next();
    }
    return row == null ? null : entry(row);
  }

  private Entry entry(Table.Row row) {
    String place = in.place(row.line());
    String givenId = Names.trim(row.get("id"));
    String id = givenId.isEmpty() ? in.name() + ":" + row.line() : givenId;
    String text = row.get(textKey);
    String context = contextKey == null ? "" : row.get(contextKey);
    return row.problem()
        .or(() -> problem(row))
        .map(problem -> Entry.failed(id, place + ": " + problem))
        .orElseGet(() -> Entry.of(id, () -> in.text(text).withContext(context)))
        .labelled(row.get("group"), example -> label(example, row, place))
        .storedAs(
            row.original(), row.problem().isPresent() ? null : () -> Json.object(row.fields()));
  }

  private Optional<String> problem(Table.Row row) {
    if (!row.reaches(textKey)) {
      return Optional.of("the row ends before its '" + textKey + "'; look for a stray line break");
    }
    return row.get(textKey).length() > in.options().maxCharacters
        ? Optional.of(in.options().documentTooLong())
        : Optional.empty();
  }

  private boolean isTotal(Table.Row row) {
    return row.get(textKey).isEmpty() && TOTAL.matcher(Names.key(row.firstCell())).matches();
  }

  private void label(Example.Builder example, Table.Row row, String place) {
    List.of("group", "rating", "ratings").forEach(Objects.requireNonNull(table)::checkSingle);
    Labels.rate(example, row.get("rating"), splitRatings(row.get("ratings")), place);
  }

  /** Splits "4 3,5", "4;3", "4,3" or "[4, 3]". A comma is decimal only beside other separators. */
  private static List<String> splitRatings(String cell) {
    String list = CharMatcher.anyOf("[] ").trimFrom(cell).replace(", ", " ");
    CharMatcher separator =
        BETWEEN_RATINGS.matchesAnyOf(list) ? BETWEEN_RATINGS : CharMatcher.is(',');
    return Splitter.on(separator).omitEmptyStrings().splitToList(list);
  }
}
