package org.textcoherence.bench.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.textcoherence.api.InvalidInputException;

/**
 * Writes the files that {@code tables.PaperTables} reads, and replaces none that exists. Arguments:
 * DATA CHECKOUT...
 */
public final class BuildPaperData {
  /** A set, with the numbers of pairs on which the manual's figures were measured. */
  private record Ordering(String genre, String idPrefix, String split, int pairs, int gridPairs) {}

  private static final ImmutableList<Ordering> ORDERING =
      ImmutableList.of(
          new Ordering("earthquakes", "apws", "train", 1935, 1844),
          new Ordering("earthquakes", "apws", "test", 1817, 1978),
          new Ordering("accidents", "ntsb", "train", 2000, 1996),
          new Ordering("accidents", "ntsb", "test", 1986, 1993));
  private static final int SUMMARIES = 144;
  private static final int TRAINING_PAIRS = 144;
  private static final int TEST_PAIRS = 80;

  private final Path data;
  private final List<String> report = new ArrayList<>();
  private boolean foundAny;

  private BuildPaperData(Path data) {
    this.data = data;
  }

  public static void main(String[] arguments) throws IOException {
    if (arguments.length < 2) {
      throw new InvalidInputException(
          "Give the data folder to write, and then the checkouts to read; see docs/paper.md");
    }
    List<Path> checkouts = Arrays.stream(arguments).skip(1).map(Path::of).toList();
    build(Path.of(arguments[0]), checkouts).forEach(System.out::println);
  }

  /** Returns a line about each file. */
  static List<String> build(Path data, List<Path> checkouts) throws IOException {
    List<SourceFile> files = new ArrayList<>();
    for (Path checkout : checkouts) {
      files.addAll(SourceFile.allIn(checkout));
    }
    BuildPaperData builder = new BuildPaperData(data);
    for (Ordering set : ORDERING) {
      builder.writeOrdering(set, new OrderingSet(files, set.idPrefix(), set.split()));
    }
    builder.writeSummaries(new SummarySet(files));
    if (!builder.foundAny) {
      throw new InvalidInputException(
          "No file of the paper is in "
              + checkouts
              + ". Unpack any archives there, and name the files as docs/paper.md says");
    }
    return builder.report;
  }

  private void writeOrdering(Ordering set, OrderingSet found) throws IOException {
    String name = "ordering/" + set.genre() + "-" + set.split();
    List<OrderingSet.Text> texts = found.texts();
    int pairs = texts.stream().mapToInt(text -> text.permutations().size()).sum();
    write(name + ".jsonl", json(texts), pairs, set.pairs(), "pairs");
    List<OrderingSet.Grids> grids = found.grids();
    int gridPairs = grids.stream().mapToInt(grid -> grid.permutations().size()).sum();
    write(name + ".grids.jsonl.gz", json(grids), gridPairs, set.gridPairs(), "pairs");
  }

  private void writeSummaries(SummarySet found) throws IOException {
    List<SummarySet.Summary> summaries = found.summaries();
    write("rated/duc2003.jsonl", json(summaries), summaries.size(), SUMMARIES, "summaries");
    writePairs("train", found.pairs("train"), TRAINING_PAIRS);
    writePairs("test", found.pairs("test"), TEST_PAIRS);
  }

  private void writePairs(String split, List<String> pairs, int expected) throws IOException {
    String table = "better\tworse\n" + String.join("\n", pairs) + "\n";
    write("rated/duc2003-pairs-" + split + ".tsv", table, pairs.size(), expected, "pairs");
  }

  private static String json(List<?> records) throws IOException {
    ObjectMapper json = new ObjectMapper();
    StringBuilder lines = new StringBuilder();
    for (Object record : records) {
      lines.append(json.writeValueAsString(record)).append('\n');
    }
    return lines.toString();
  }

  private void write(String name, String content, int count, int expected, String unit)
      throws IOException {
    Path file = data.resolve(name);
    foundAny |= count > 0;
    if (count == 0) {
      report.add(name + ": not written, as no " + unit + " were found; see docs/paper.md");
    } else if (Files.exists(file)) {
      report.add(name + ": exists and was kept; delete it to build it again");
    } else {
      Files.createDirectories(file.getParent());
      try (OutputStream plain = Files.newOutputStream(file);
          OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(plain) : plain) {
        out.write(content.getBytes(UTF_8));
      }
      report.add(name + ": " + count + " " + unit + "; the manual's figures used " + expected);
    }
  }
}
