package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.JsonLinesPrinter;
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
  @Nullable String format;

  @Option(
      names = "--keep-fields",
      description =
          "Print each record's own fields too, and ours under \"coherence\". The format is then jsonl (default) or csv.")
  boolean keepFields;

  @Mixin StageFlags stages = new StageFlags();
  @Mixin InputFlags input = new InputFlags();

  ScoreCommand(Console console) {
    super(console);
  }

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    String chosen = format != null ? format : keepFields ? "jsonl" : "table";
    if (keepFields && !List.of("jsonl", "csv").contains(chosen)) {
      throw unknownFormat(chosen, "jsonl or csv with --keep-fields");
    }
    Printer<Score> printer =
        switch (chosen) {
          case "table" -> new ScoreTable();
          case "jsonl" -> new JsonLinesPrinter<>(console, ScoreLayout::fields);
          case "csv" ->
              new CsvPrinter<>(
                  console, ScoreLayout.COLUMNS, score -> List.of(ScoreLayout.fields(score)));
          default -> throw unknownFormat(chosen, "table, jsonl or csv");
        };
    try (Coherence coherence = stages.coherence(input)) {
      if (keepFields) {
        job.score("Scoring", coherence, new KeptFields(console, chosen.equals("csv")));
      } else {
        printer.start();
        job.score("Scoring", coherence, (entry, outcome) -> outcome.printTo(printer));
      }
    }
    return job.status();
  }

  private final class ScoreTable implements Printer<Score> {
    @Override
    public void start() throws IOException {
      console.printLine("%s", ScoreLayout.HEADER);
    }

    @Override
    public void print(String id, Score score) throws IOException {
      console.printLine("%s", ScoreLayout.row(id, score));
    }

    @Override
    public void printFailure(String id, String error) throws IOException {
      console.printLine("%s", ScoreLayout.failedRow(id));
    }
  }
}
