package org.textcoherence.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.ordering.Ordering;
import org.textcoherence.text.Limits;
import org.textcoherence.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    header = "Find the best order of each document's sentences or paragraphs.",
    description =
        "The result does not depend on the order that was given. Sentences and paragraphs are"
            + " numbered from 0. A paragraph moves with the headings before it and the lists, code"
            + " and tables after it. All else stays in place. A model that was trained on your genre with '--preset domain'"
            + " may order better than a general one.",
    footer = {
      "  coherence order samples/shuffled.txt",
      "  coherence order --unit paragraph --format text draft.md > reordered.md",
      "  coherence order --insert \"A fan blows the air past it.\" samples/heat-pump.txt"
    })
final class OrderCommand extends CorpusCommand {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (default), text (the reordered text alone), jsonl or csv.")
  String format = "table";

  @Option(
      names = "--unit",
      paramLabel = "UNIT",
      description = "What is moved: sentence (default) or paragraph.")
  Ordering.Unit unit = Ordering.Unit.SENTENCE;

  @Option(
      names = "--insert",
      paramLabel = "SENTENCE",
      description =
          "Keep the order, and find the best place for this sentence. It is numbered last.")
  @Nullable String insertion;

  @Mixin OrderLimitFlags orderLimit = new OrderLimitFlags();

  private String gap = "";

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    List<String> columns = Stream.concat(Stream.of("order"), ScoreLayout.COLUMNS.stream()).toList();
    Printer<Ordering> printer =
        switch (format) {
          case "table" -> this::printTable;
          case "text" -> this::printText;
          case "jsonl" -> new JsonLinesPrinter<>(console, OrderCommand::fields);
          case "csv" -> new CsvPrinter<>(console, columns, each -> List.of(fields(each)));
          default -> throw unknownFormat(format, "table, text, jsonl or csv");
        };
    Limits limits = orderLimit.limits(input);
    if (insertion != null && insertion.isBlank()) {
      throw new ConfigurationException("--insert is blank; give it a sentence");
    } else if (insertion != null && unit != Ordering.Unit.SENTENCE) {
      throw new ConfigurationException("--insert places a sentence; leave out --unit paragraph");
    }
    stages.needsParser = insertion != null;
    try (Coherence coherence = stages.coherence(input).limits(limits).build()) {
      return job.print("Ordering", entry -> reorder(coherence, entry.text()), printer);
    }
  }

  private Ordering reorder(Coherence coherence, Text text) {
    return insertion == null ? coherence.order(text, unit) : coherence.insert(text, insertion);
  }

  private void printTable(String id, Ordering ordering) throws IOException {
    console.printLine("%s: %s", id, ordering.score());
    List<String> units = ordering.units();
    for (int place = 0; place < units.size(); place++) {
      console.printLine(
          "%4d  %s", ordering.order().get(place), Printable.oneLine(units.get(place)));
    }
    console.printLine("");
  }

  private static Fields fields(Ordering ordering) {
    return Fields.of("order", ordering.order())
        .with(ScoreLayout.fields(ordering.score()))
        .with("text", ordering.toString());
  }

  private void printText(String id, Ordering ordering) throws IOException {
    console.out().append(gap).append(ordering.toString()).append('\n');
    gap = "\n";
  }
}
