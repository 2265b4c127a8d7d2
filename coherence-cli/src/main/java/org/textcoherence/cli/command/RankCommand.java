package org.textcoherence.cli.command;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.io.Entry;
import org.textcoherence.score.Merit;
import org.textcoherence.score.Ranked;
import org.textcoherence.score.Score;
import org.textcoherence.verdict.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Rank alternative drafts, the most coherent first.",
    description =
        "Documents with the same \"group\" are ranked together, and so are all those without one."
            + " Those that fail the verdict come last, and before them those that say little about"
            + " their context. The table is sorted by rank; jsonl and csv keep the input order.",
    footer = {
      "  coherence rank samples/drafts.jsonl",
      "  coherence rank draft-1.md draft-2.md draft-3.md"
    })
final class RankCommand extends CorpusCommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
  String format = "table";

  @Mixin CheckFlags checks = new CheckFlags();

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    job.useGroups();
    List<String> columns =
        List.of("group", "rank", "score", "percentile", "sentences", "reason", "passes");
    Printer<Draft> printer =
        switch (format) {
          case "table" -> (id, draft) -> {}; // It is sorted, so it is printed as a whole.
          case "jsonl" -> new JsonLinesPrinter<>(console, Draft::fields);
          case "csv" -> new CsvPrinter<>(console, columns, draft -> List.of(draft.fields()));
          default -> throw unknownFormat(format, "table, jsonl or csv");
        };
    // A group's last member may come at the very end, so scores are kept, but no text.
    List<DocumentOutcome<Draft>> outcomes;
    try (Coherence coherence = stages.coherence(input).withoutChecks(checks.skipped).build()) {
      outcomes =
          job.collect(
              "Scoring", coherence, (entry, judgement) -> new Draft(entry, judgement.merit()));
    }
    Collection<List<Draft>> groups =
        outcomes.stream()
            .map(DocumentOutcome::result)
            .filter(Objects::nonNull)
            .collect(groupingBy(draft -> draft.group, LinkedHashMap::new, toList()))
            .values();
    for (List<Draft> group : groups) {
      Ranked.byMerit(group, draft -> draft.merit)
          .forEach(place -> place.text().rank = place.rank());
      warnOfUnscored(group);
    }
    if (format.equals("table")) {
      printTable(groups);
    }
    printer.start();
    for (DocumentOutcome<Draft> outcome : outcomes) {
      outcome.printTo(printer);
    }

    return job.status();
  }

  private void warnOfUnscored(List<Draft> group) {
    int lastScored =
        group.stream()
            .filter(draft -> draft.score.isDefined())
            .mapToInt(draft -> draft.rank)
            .max()
            .orElse(Integer.MAX_VALUE);
    for (Draft draft : group) {
      if (draft.rank > lastScored && draft.merit.verdict().passes() && !draft.score.isDefined()) {
        console.say(
            draft.id
                + " is ranked last because it has no score: "
                + draft.score.reason().orElseThrow());
      }
    }
  }

  private void printTable(Collection<List<Draft>> groups) throws IOException {
    String gap = "";
    for (List<Draft> group : groups) {
      String name = Printable.oneLine(group.get(0).group);
      console.printLine("%s%srank  %s", gap, name.isEmpty() ? "" : name + "\n", ScoreLayout.HEADER);
      group.sort(Comparator.comparingInt(draft -> draft.rank));
      for (Draft draft : group) {
        String kinds =
            draft.merit.verdict().problems().stream().map(Problem::kind).collect(joining(", "));
        console.printLine(
            "%4d  %s%s",
            draft.rank,
            ScoreLayout.row(draft.id, draft.score),
            kinds.isEmpty() ? "" : "  (fails: " + kinds + ")");
      }
      gap = "\n";
    }
  }

  private static final class Draft {
    private final String id;
    private final String group;
    private final Merit merit;
    private final Score score;
    private int rank;

    Draft(Entry entry, Merit merit) {
      this.id = entry.id();
      this.group = entry.group();
      this.merit = merit;
      this.score = merit.score();
    }

    Fields fields() {
      Fields fields = group.isEmpty() ? new Fields() : Fields.of("group", group);
      return fields
          .with("rank", rank)
          .with(ScoreLayout.fields(score))
          .with("passes", merit.verdict().passes());
    }
  }
}
