package org.textcoherence.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.LinePositions;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.html.HtmlPage;
import org.textcoherence.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    header = "Show where a text's flow breaks, and what its score is made of.",
    description =
        "Findings name faults such as an unrelated sentence, a repetition or a pronoun with nothing"
            + " to refer to. Each has its cost to the score, and a fix if one is known."
            + " Contributions are what each feature adds to the score or takes from it. Offsets and"
            + " columns count code points.",
    footer = {
      "  coherence explain samples/broken-flow.txt",
      "  coherence explain --format html samples/answer.md > answer.html",
      "  coherence explain --format lines --fail-on-findings docs/"
    })
final class ExplainCommand extends CorpusCommand {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "table (default), html (one page that works offline), lines (file:line:column: kind:"
              + " message), jsonl or csv (a row for each finding).")
  String format = "table";

  @Option(
      names = "--fail-on-findings",
      description = "Exit with status 1 if any document has a finding.")
  boolean failOnFindings;

  @Option(
      names = "--ignore",
      paramLabel = "KIND",
      split = ",",
      description = "Leave out these kinds of finding, such as paraphrase.")
  List<String> ignored = new ArrayList<>();

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    Printer<ExplainedText> printer =
        switch (format) {
          case "table" -> new ExplanationTable(console);
          case "html" -> new PagePrinter();
          case "lines" -> this::printLines;
          case "jsonl" -> new JsonLinesPrinter<>(console, ExplainedText::fields);
          case "csv" -> new CsvPrinter<>(console, ExplainedText.COLUMNS, ExplainedText::rows);
          default -> throw unknownFormat(format, "table, html, lines, jsonl or csv");
        };
    LongAdder findings = new LongAdder();
    int status;
    try (Coherence coherence =
        stages.coherence(input).withoutFindings(ignored.toArray(String[]::new)).build()) {
      status =
          job.print("Explaining", entry -> explain(coherence, entry.text(), findings), printer);
    }
    if (failOnFindings && findings.sum() > 0) {
      console.say(Printable.count(findings.sum(), "finding"));
      return Commands.FAILED;
    }
    return status;
  }

  private static ExplainedText explain(Coherence coherence, Text text, LongAdder findings) {
    Explanation explanation = coherence.explain(text);
    findings.add(explanation.findings().size());
    return new ExplainedText(text, explanation);
  }

  /** Prints each finding as a compiler prints a warning, so that an editor can jump to it. */
  private void printLines(String id, ExplainedText explained) throws IOException {
    LinePositions positions = new LinePositions(explained.source());
    for (Finding finding : explained.findingsInReadingOrder()) {
      String advice = finding.mend().map(mend -> " " + mend.advice()).orElse("");
      console.printLine(
          "%s:%s: %s",
          id,
          positions.at(finding.start()),
          Printable.oneLine(finding.label() + ": " + finding.message() + advice));
    }
  }

  private final class PagePrinter implements Printer<ExplainedText> {
    private @Nullable HtmlPage page;

    @Override
    public void start() throws IOException {
      page = HtmlPage.begin(console.out());
    }

    @Override
    public void print(String id, ExplainedText explained) throws IOException {
      requireNonNull(page).add(id, explained.text(), explained.explanation());
    }

    @Override
    public void printFailure(String id, String error) throws IOException {
      requireNonNull(page).addError(id, error);
    }

    @Override
    public void finish() throws IOException {
      requireNonNull(page).end();
    }
  }
}
