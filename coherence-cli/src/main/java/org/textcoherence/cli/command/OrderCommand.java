package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.ordering.Ordering;
import org.textcoherence.text.Limits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Find the best order of each document's sentences.",
    description =
        "The search is exact for a few sentences and seeded for more, and its result does not"
            + " depend on the order that was given. Sentences are numbered from 0. A model that"
            + " was trained on your genre with '--preset domain' orders far better than a general"
            + " one.",
    footer = {
      "  coherence order samples/shuffled.txt",
      "  coherence order --insert \"A fan blows the air past it.\" samples/heat-pump.txt"
    })
final class OrderCommand extends Subcommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
  String format = "table";

  @Option(
      names = "--insert",
      paramLabel = "SENTENCE",
      description =
          "Keep the order, and find the best place for this sentence. It is numbered last.")
  @Nullable String insertion;

  @Mixin OrderLimitFlags orderLimit = new OrderLimitFlags();
  @Mixin StageFlags stages = new StageFlags();
  @Mixin InputFlags input = new InputFlags();

  OrderCommand(Console console) {
    super(console);
  }

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    List<String> columns = Stream.concat(Stream.of("order"), ScoreLayout.COLUMNS.stream()).toList();
    Printer<Ordering> printer =
        switch (format) {
          case "table" -> this::printTable;
          case "jsonl" -> new JsonLinesPrinter<>(console, OrderCommand::fields);
          case "csv" -> new CsvPrinter<>(console, columns, ordering -> List.of(fields(ordering)));
          default -> throw unknownFormat(format, "table, jsonl or csv");
        };
    Limits limits = orderLimit.limits(input);
    String sentence = insertion;
    if (sentence != null && sentence.isBlank()) {
      throw new ConfigurationException("--insert is blank; give it a sentence");
    }
    stages.needsParser = sentence != null;
    try (Coherence coherence = stages.coherence(input, limits)) {
      return job.print(
          "Ordering",
          entry ->
              sentence == null
                  ? coherence.order(entry.text())
                  : coherence.insert(entry.text(), sentence),
          printer);
    }
  }

  private static Fields fields(Ordering ordering) {
    return Fields.of("order", ordering.order()).with(ScoreLayout.fields(ordering.score()));
  }

  private void printTable(String id, Ordering ordering) throws IOException {
    console.printLine("%s: %s", Printable.oneLine(id), ordering.score());
    List<String> sentences = ordering.sentences();
    for (int place = 0; place < sentences.size(); place++) {
      console.printLine(
          "%4d  %s", ordering.order().get(place), Printable.oneLine(sentences.get(place)));
    }
    console.printLine("");
  }
}
