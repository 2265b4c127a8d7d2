package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.JsonValue;
import org.textcoherence.io.Entry;

/** Prints each record's own fields, and ours under one more. */
final class KeptFields implements CorpusJob.Receiver<Fields> {
  private static final String KEY = "coherence";

  /** The columns that every release has written. */
  private static final List<String> EARLIER =
      List.of("score", "percentile", "sentences", "reason", "error");

  private static final List<String> OURS =
      Stream.concat(
              ScoreLayout.COLUMNS.stream(), Stream.of("passes", "problems", "skipped", "error"))
          .toList();

  private final Console console;
  private final boolean csv;
  private @Nullable List<String> columns;
  private boolean warned;

  KeptFields(Console console, boolean csv) {
    this.console = console;
    this.csv = csv;
  }

  @Override
  public void accept(Entry entry, DocumentOutcome<Fields> outcome) throws IOException {
    Fields ours = outcome.result() == null ? Fields.of("error", outcome.error()) : outcome.result();
    Fields own =
        entry.json().isPresent()
            ? own(entry.json().get(), outcome.result() == null)
            : Fields.of("id", entry.id());
    if (csv) {
      printRow(own, ours, entry.json().isPresent());
    } else {
      JsonLinesPrinter.printLine(console, own.with(KEY, ours));
    }
  }

  /** Our fields of an earlier run give way. Anything else of that name, such as a rating, moves. */
  private Fields own(String json, boolean fails) throws IOException {
    Map<String, JsonValue> members = JsonValue.members(json);
    boolean earlierRun =
        csv
            ? EARLIER.stream().allMatch(name -> members.containsKey(KEY + "." + name))
            : members.containsKey(KEY) && isOurs(members.get(KEY), fails);
    Fields own = new Fields();
    for (Map.Entry<String, JsonValue> member : members.entrySet()) {
      String name = member.getKey();
      if (csv ? isOurColumn(name) : name.equals(KEY)) {
        if (earlierRun) {
          continue;
        }
        name += "_original";
        while (members.containsKey(name)) {
          name += "_";
        }
        warnOnce(
            "the records have a field \""
                + member.getKey()
                + "\" of their own, which is now \""
                + name
                + "\"");
      }
      own.with(name, csv ? member.getValue().asCell() : member.getValue());
    }
    return own;
  }

  /** A record with other fields than the last starts a new table, so that none is dropped. */
  private void printRow(Fields own, Fields ours, boolean wellFormed) throws IOException {
    if (columns == null || (wellFormed && !columns.containsAll(own.asMap().keySet()))) {
      if (columns != null) {
        warnOnce("the records differ in their fields, so the header changes; use --format jsonl");
      }
      columns = List.copyOf(own.asMap().keySet());
      CsvPrinter.printRow(
          console,
          Stream.concat(columns.stream(), OURS.stream().map(name -> KEY + "." + name)).toList());
    }
    List<@Nullable Object> cells = new ArrayList<>();
    columns.forEach(name -> cells.add(own.asMap().get(name)));
    OURS.forEach(name -> cells.add(ours.asMap().get(name)));
    CsvPrinter.printRow(console, cells);
  }

  /** A rater's {"score": 5, "reason": "..."} has our names, but not all that we always write. */
  private static boolean isOurs(JsonValue value, boolean fails) throws IOException {
    if (!value.text().startsWith("{")) {
      return false;
    }
    Set<String> names = JsonValue.members(value.text()).keySet();
    return names.equals(Set.of("error"))
        ? fails
        : OURS.containsAll(names)
            && names.containsAll(Set.of("score", "sentences"))
            && !value.text().matches("(?s).*\"score\"\\s*+:\\s*+-?\\d++\\s*+[,}].*");
  }

  private static boolean isOurColumn(String name) {
    return name.startsWith(KEY + ".") && OURS.contains(name.substring(KEY.length() + 1));
  }

  private void warnOnce(String message) {
    if (!warned) {
      console.say(message);
    }
    warned = true;
  }
}
