package org.textcoherence.cli.command;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    header = "Print each document's entity grid.",
    description =
        "Each entity has a line, with its role in each sentence: S for subject, O for object, X for"
            + " any other, and - where it is absent. In a coherent text a few entities recur, often"
            + " as subjects. Without --model or --coref, equal nouns are one entity.",
    footer = {
      "  coherence grid samples/heat-pump.txt",
      "  coherence grid --coref rules --format brown story.txt > story.grid"
    })
final class GridCommand extends CorpusCommand {
  private static final int MAX_NAME_WIDTH = 30;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (default), jsonl, csv or brown (the Brown Coherence Toolkit's).")
  String format = "table";

  private boolean printedAny;

  @Override
  int run() throws IOException {
    CorpusJob job = new CorpusJob(console, input);
    Printer<EntityGrid> printer =
        switch (format) {
          case "table" -> this::printTable;
          case "jsonl" -> new JsonLinesPrinter<>(console, GridCommand::fields);
          case "csv" -> this::printCsv;
          case "brown" -> (id, grid) -> printBrown(grid);
          default -> throw unknownFormat(format, "table, jsonl, csv or brown");
        };
    try (Pipeline pipeline = stages.pipeline(Preset.PAPER, input).build()) {
      return job.print("Reading", entry -> pipeline.analyze(entry.text()).grid(), printer);
    }
  }

  private static Fields fields(EntityGrid grid) {
    // A view, since all the cells of a book would not fit in memory.
    List<Fields> entities =
        Lists.transform(
            grid.columns(),
            column -> Fields.of("name", column.name()).with("roles", grid.symbols(column)));
    return Fields.of("entities", entities).with("sentences", grid.sentenceCount());
  }

  private void printTable(String id, EntityGrid grid) throws IOException {
    separate();
    console.printLine("%s", Printable.oneLine(id));
    int longest =
        grid.columns().stream().mapToInt(column -> column.name().length()).max().orElse(0);
    int nameWidth = Math.min(longest, MAX_NAME_WIDTH);
    int cellWidth = 1 + Integer.toString(grid.sentenceCount()).length();
    if (grid.columns().isEmpty()) {
      console.printLine("  no entities in %s", Printable.count(grid.sentenceCount(), "sentence"));
      return;
    }
    printCells("", nameWidth, numbers(grid), cellWidth);
    for (Column column : grid.columns()) {
      printCells(column.name(), nameWidth, Lists.charactersOf(grid.symbols(column)), cellWidth);
    }
  }

  private void printCells(String name, int nameWidth, List<?> cells, int cellWidth)
      throws IOException {
    StringBuilder line = new StringBuilder(Strings.padEnd(Printable.oneLine(name), nameWidth, ' '));
    cells.forEach(cell -> line.append(Strings.padStart(cell.toString(), cellWidth, ' ')));
    console.printLine("  %s", line);
  }

  private void printCsv(String id, EntityGrid grid) throws IOException {
    separate();
    printCsvRow("id", "entity", numbers(grid));
    for (Column column : grid.columns()) {
      printCsvRow(id, column.name(), Lists.charactersOf(grid.symbols(column)));
    }
  }

  private void printCsvRow(String id, String entity, List<?> cells) throws IOException {
    List<Object> row = new ArrayList<>(List.of(id, entity));
    row.addAll(cells);
    CsvPrinter.printRow(console, row);
  }

  private void printBrown(EntityGrid grid) throws IOException {
    separate();
    GridFile.write(grid, GridFile.Format.BROWN, console.out());
  }

  private void separate() throws IOException {
    if (printedAny) {
      console.printLine("");
    }
    printedAny = true;
  }

  private static List<Integer> numbers(EntityGrid grid) {
    return IntStream.rangeClosed(1, grid.sentenceCount()).boxed().toList();
  }
}
