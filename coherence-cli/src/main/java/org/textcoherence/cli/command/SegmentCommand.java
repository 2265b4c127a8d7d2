package org.textcoherence.cli.command;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.CodePoints;
import org.textcoherence.cli.output.CsvPrinter;
import org.textcoherence.cli.output.Fields;
import org.textcoherence.cli.output.JsonLinesPrinter;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.cli.output.Printer;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.segment.Segmentation;
import org.textcoherence.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    header = "Cut each document where its subject changes.",
    description =
        "Each marked heading starts a segment, unless its section is very short, and each segment"
            + " names its headings. Without overlap they cover the text exactly, code and tables"
            + " included. Sizes and offsets count code points.",
    footer = {
      "  coherence segment samples/newsletter.md",
      "  coherence segment --max-size 1500 --overlap 200 --format jsonl manuals/"
    })
final class SegmentCommand extends CorpusCommand {
  private static final List<String> COLUMNS =
      List.of(
          "segment",
          "start",
          "end",
          "entities",
          "text",
          "headings",
          "table_header",
          "code_language");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (default), jsonl or csv (a row for each segment).")
  String format = "table";

  @Option(
      names = "--granularity",
      paramLabel = "X",
      description = "Above 1 cuts more finely, and below 1 more coarsely. Default: 1.")
  double granularity = 1;

  @Option(
      names = "--max-size",
      paramLabel = "N",
      description = "The most characters in a segment, its overlap included. Default: 2000.")
  int maxSize = SegmentOptions.DEFAULT_MAX_SIZE;

  @Option(
      names = "--overlap",
      paramLabel = "N",
      description = "The most characters that a segment repeats of the one before. Default: 0.")
  int overlap;

  @Option(
      names = "--strip-tags",
      description = "Give and measure the readable text of HTML in place of its source.")
  boolean stripTags;

  @Override
  int run() throws IOException {
    SegmentOptions options = options();
    CorpusJob job = new CorpusJob(console, input);
    Printer<Segmented> printer =
        switch (format) {
          case "table" -> this::printTable;
          case "jsonl" -> new JsonLinesPrinter<>(console, Segmented::fields);
          case "csv" -> new CsvPrinter<>(console, COLUMNS, Segmented::rows);
          default -> throw unknownFormat(format, "table, jsonl or csv");
        };
    try (Coherence coherence = stages.coherence(input).build()) {
      return job.print("Segmenting", entry -> segment(coherence, entry.text(), options), printer);
    }
  }

  private SegmentOptions options() {
    int largest = InputFlags.positive("--max-size", maxSize);
    if (overlap < 0 || overlap >= largest) {
      throw new ConfigurationException(
          "--overlap is "
              + overlap
              + "; it must be at least 0, and less than --max-size, which is "
              + largest);
    }
    return SegmentOptions.defaults()
        .withGranularity(granularity)
        .withMaxSize(largest)
        .withOverlap(overlap)
        .withTagsStripped(stripTags)
        .withCounter(text -> text.codePointCount(0, text.length()));
  }

  private static Segmented segment(Coherence coherence, Text text, SegmentOptions options) {
    Segmentation segmentation = coherence.segment(text, options);
    return new Segmented(
        segmentation,
        new CodePoints(text.source().orElseGet(() -> coherence.pipeline().parse(text).toString())));
  }

  private void printTable(String id, Segmented segmented) throws IOException {
    List<Segment> segments = segmented.segmentation.segments();
    console.printLine("%s: %s", id, Printable.count(segments.size(), "segment"));
    for (int i = 0; i < segments.size(); i++) {
      Segment segment = segments.get(i);
      console.printLine(
          "%4d  [%d, %d)  %s",
          i,
          segmented.offsets.before(segment.start()),
          segmented.offsets.before(segment.end()),
          Printable.oneLine(String.join(", ", segment.entities())));
      if (!segment.headings().isEmpty()) {
        console.printLine("      %s", Printable.oneLine(path(segment)));
      }
      console.printLine("      %s", Printable.opening(segment.text()));
    }
    console.printLine("");
  }

  private static String path(Segment segment) {
    return String.join(" > ", segment.headings());
  }

  private record Segmented(Segmentation segmentation, CodePoints offsets) {
    Fields fields() {
      return Fields.of("boundaries", segmentation.boundaries())
          .with("segments", Lists.transform(segmentation.segments(), this::fieldsOf));
    }

    List<Fields> rows() {
      List<Segment> all = segmentation.segments();
      return IntStream.range(0, all.size())
          .mapToObj(i -> fieldsOf(all.get(i)).with("segment", i).with("headings", path(all.get(i))))
          .toList();
    }

    private Fields fieldsOf(Segment segment) {
      return offsets
          .span(segment.start(), segment.end())
          .with("entities", segment.entities())
          .with("text", segment.text())
          .with("headings", segment.headings())
          .with("table_header", segment.tableHeader().orElse(null))
          .with("code_language", segment.codeLanguage().orElse(null));
    }
  }
}
