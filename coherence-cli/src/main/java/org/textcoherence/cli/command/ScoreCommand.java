package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.io.Entry;
import org.textcoherence.judging.Judgement;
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
final class ScoreCommand extends CorpusCommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
  @Nullable String format;

  @Option(
      names = "--keep-fields",
      description =
          "Print each record's own fields too, and the score and the verdict under \"coherence\". The format is then jsonl (default) or csv.")
  boolean keepFields;

  @Mixin CheckFlags checks = new CheckFlags();

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    String chosen = format != null ? format : keepFields ? "jsonl" : "table";
    if (keepFields && !List.of("jsonl", "csv").contains(chosen)) {
      throw unknownFormat(chosen, "jsonl or csv with --keep-fields");
    }
    Printer<Score> printer =
        switch (chosen) {
          case "table" ->
              Printer.table(
                  console,
                  ScoreLayout.HEADER,
                  (id, score) -> console.printLine("%s", ScoreLayout.row(id, score)),
                  ScoreLayout::failedRow);
          case "jsonl" -> new JsonLinesPrinter<>(console, ScoreLayout::fields);
          case "csv" ->
              new CsvPrinter<>(
                  console, ScoreLayout.COLUMNS, score -> List.of(ScoreLayout.fields(score)));
          default -> throw unknownFormat(chosen, "table, jsonl or csv");
        };
    try (Coherence coherence = stages.coherence(input).withoutChecks(checks.skipped).build()) {
      if (keepFields) {
        boolean csv = chosen.equals("csv");
        job.judge(
            "Scoring",
            coherence,
            (entry, judgement) -> fields(entry, judgement, coherence, csv),
            new KeptFields(console, csv));
      } else {
        printer.start();
        job.judge(
            "Scoring",
            coherence,
            (entry, judgement) -> judgement.score(),
            (entry, outcome) -> outcome.printTo(printer));
      }
    }
    return job.status();
  }

  /** A cell has room for only the kinds of the problems. */
  private static Fields fields(Entry entry, Judgement judgement, Coherence coherence, boolean csv) {
    CheckedDocument checked = CheckedDocument.of(entry.text(), judgement.verdict(), coherence);
    Fields fields = ScoreLayout.fields(judgement.score()).with(checked.fields());
    return csv ? fields.with("problems", checked.kinds()) : fields;
  }
}
