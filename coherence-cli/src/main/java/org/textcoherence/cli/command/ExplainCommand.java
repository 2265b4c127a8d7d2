package org.textcoherence.cli.command;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.CodePoints;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.explain.Contribution;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Transition;
import org.textcoherence.explain.html.HtmlPage;
import org.textcoherence.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Show where a text's flow breaks, and what its score is made of.",
    description =
        "Findings name weak transitions, unrelated sentences, pronouns with nothing to refer to, and"
            + " repetitions. Contributions are what each feature adds to the score or takes from"
            + " it. '--format html' writes one page that works offline. Offsets in jsonl and csv"
            + " count code points.",
    footer = {
      "  coherence explain samples/broken-flow.txt",
      "  coherence explain --format html samples/answer.md > answer.html"
    })
final class ExplainCommand extends Subcommand {
  private static final List<String> COLUMNS =
      List.of("score", "reason", "kind", "sentence", "start", "end", "message");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (default), html, jsonl or csv (a row for each finding).")
  String format = "table";

  @Mixin StageFlags stages = new StageFlags();
  @Mixin InputFlags input = new InputFlags();

  ExplainCommand(Console console) {
    super(console);
  }

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    Printer<Explained> printer =
        switch (format) {
          case "table" -> this::printReport;
          case "html" -> new Page();
          case "jsonl" -> new JsonLinesPrinter<>(console, Explained::fields);
          case "csv" -> new CsvPrinter<>(console, COLUMNS, Explained::rows);
          default -> throw unknownFormat(format, "table, html, jsonl or csv");
        };
    try (Coherence coherence = stages.coherence(input)) {
      return job.print("Explaining", entry -> explain(coherence, entry.text()), printer);
    }
  }

  private static Explained explain(Coherence coherence, Text text) {
    Explanation explanation = coherence.explain(text);
    String source = text.source().orElseGet(explanation.analysis().document()::toString);
    return new Explained(explanation, new CodePoints(source));
  }

  private void printReport(String id, Explained explained) throws IOException {
    console.printLine("%s", Printable.oneLine(id));
    for (String line : explained.explanation.toString().lines().toList()) {
      console.printLine("  %s", Printable.oneLine(line));
    }
    console.printLine("");
  }

  private record Explained(Explanation explanation, CodePoints offsets) {
    Fields fields() {
      return ScoreLayout.fields(explanation.score())
          .with(
              "contributions",
              Lists.transform(explanation.contributions(), Explained::contribution))
          .with("findings", Lists.transform(explanation.findings(), this::finding))
          .with("transitions", Lists.transform(explanation.transitions(), this::transition));
    }

    List<Fields> rows() {
      Fields score = ScoreLayout.fields(explanation.score());
      return explanation.findings().isEmpty()
          ? List.of(score)
          : Lists.transform(explanation.findings(), each -> finding(each).with(score));
    }

    private static Fields contribution(Contribution part) {
      return Fields.of("feature", part.feature()).with("value", part.value());
    }

    private Fields finding(Finding finding) {
      return Fields.of("kind", finding.label())
          .with("sentence", finding.sentence())
          .with(offsets.span(finding.start(), finding.end()))
          .with("message", finding.message())
          .with("cost", finding.cost());
    }

    private Fields transition(Transition transition) {
      return Fields.of("from", transition.from())
          .with("to", transition.to())
          .with(offsets.span(transition.start(), transition.end()))
          .with("strength", transition.strength())
          .with("entities", transition.sharedEntities());
    }
  }

  private final class Page implements Printer<Explained> {
    private @Nullable HtmlPage page;

    @Override
    public void start() throws IOException {
      page = HtmlPage.begin(console.out());
    }

    @Override
    public void print(String id, Explained explained) throws IOException {
      requireNonNull(page).add(id, explained.explanation);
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
