package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.Csv;
import org.textcoherence.cli.output.JsonLines;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.score.Score;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Score how coherent each document is.",
    description =
        "Higher is better. A score has no absolute scale: compare it with other scores of the same"
            + " model, or read the percentile, which places it among reference texts of similar"
            + " length. A text of under two sentences, or not in English, has no score, and the"
            + " reason is given. The default model is 'general'.",
    footer = {
      "  coherence score samples/heat-pump.txt",
      "  coherence score --format jsonl corpus.jsonl.gz > scores.jsonl",
      "  coherence score --model summary --text-column Summary sheet.csv"
    })
final class ScoreCommand extends Subcommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
  String format = "table";

  @Mixin StageFlags stages = new StageFlags();
  @Mixin InputFlags input = new InputFlags();

  ScoreCommand(Console console) {
    super(console);
  }

  @Override
  int run() throws IOException {
    Job job = new Job(console, input);
    Printer<Score> printer =
        switch (format) {
          case "table" -> new Table();
          case "jsonl" -> new JsonLines<>(console, Scores::fields);
          case "csv" -> new Csv<>(console, Scores.COLUMNS, score -> List.of(Scores.fields(score)));
          default -> throw unknownFormat(format, "table, jsonl or csv");
        };
    try (Coherence coherence = stages.coherence(input)) {
      return job.print("Scoring", entry -> coherence.score(entry.text()), printer);
    }
  }

  private final class Table implements Printer<Score> {
    @Override
    public void start() throws IOException {
      console.printLine("%s", Scores.HEADER);
    }

    @Override
    public void print(String id, Score score) throws IOException {
      console.printLine("%s", Scores.row(id, score));
    }

    @Override
    public void printFailure(String id, String error) throws IOException {
      console.printLine("%s", Scores.failedRow(id));
    }
  }
}
