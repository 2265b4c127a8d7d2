package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.LinePositions;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Say whether each document is broken, why and where.",
    description =
        "A text fails if it is empty, loops, breaks off, is garbled, stuffed with keywords, jumbled"
            + " or mostly boilerplate, or leaks a chat template. There is no threshold to set. The"
            + " exit status is 1 if any fails. Offsets and columns count code points.",
    footer = {
      "  coherence check samples/answer.md",
      "  coherence check --format jsonl answers.jsonl > verdicts.jsonl",
      "  coherence check --format lines --exclude node_modules docs/"
    })
final class CheckCommand extends CorpusCommand {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "table (default), lines (file:line:column: kind: message), jsonl or csv (a row for each problem).")
  String format = "table";

  @Mixin CheckFlags checks = new CheckFlags();

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    Printer<CheckedDocument> printer =
        switch (format) {
          case "table" ->
              Printer.table(console, "verdict  id", this::printRow, "error    "::concat);
          case "lines" -> (id, checked) -> printProblems(id + ":", checked);
          case "jsonl" -> new JsonLinesPrinter<>(console, CheckedDocument::fields);
          case "csv" -> new CsvPrinter<>(console, CheckedDocument.COLUMNS, CheckedDocument::rows);
          default -> throw unknownFormat(format, "table, lines, jsonl or csv");
        };
    LongAdder broken = new LongAdder();
    int status;
    try (Coherence coherence = stages.coherence(input).withoutChecks(checks.skipped).build()) {
      status = job.print("Checking", entry -> check(coherence, entry.text(), broken), printer);
    }
    if (broken.sum() > 0) {
      console.say(Printable.count(broken.sum(), "document") + " did not pass");
      return Commands.FAILED;
    }
    return status;
  }

  private static CheckedDocument check(Coherence coherence, Text text, LongAdder broken) {
    Verdict verdict = coherence.check(text);
    broken.add(verdict.passes() ? 0 : 1);
    return CheckedDocument.of(text, verdict, coherence);
  }

  private void printProblems(String prefix, CheckedDocument checked) throws IOException {
    LinePositions positions = new LinePositions(checked.source());
    for (Problem problem : checked.verdict().problems()) {
      console.printLine(
          "%s%s: %s",
          prefix,
          positions.at(problem.start()),
          Printable.oneLine(problem.kind() + ": " + problem.message()));
    }
  }

  private void printRow(String id, CheckedDocument checked) throws IOException {
    List<String> skipped = checked.verdict().skipped();
    console.printLine(
        "%-7s  %s",
        checked.verdict().passes() ? "passes" : "fails",
        id + (skipped.isEmpty() ? "" : "  (skipped: " + String.join(", ", skipped) + ")"));
    printProblems(" ".repeat(11), checked);
  }
}
