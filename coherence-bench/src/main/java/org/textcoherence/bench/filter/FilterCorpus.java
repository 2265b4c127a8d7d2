package org.textcoherence.bench.filter;


import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.textcoherence.bench.data.DataFolder;

/**
 * Prints the speed of {@code ./coherence filter} beside that of {@code score}, and whether ten
 * copies of the OANC pass in a small heap. Arguments: {@code DATA [speed|heap]}.
 */
public final class FilterCorpus {
  private static final int ROUNDS = 3;
  private static final int COPIES = 10;

  private final DataFolder data;
  private final Path kept;
  private final Path scratch;

  private FilterCorpus(DataFolder data) throws IOException {
    this.data = data;
    this.kept = Files.createTempFile("coherence-kept", ".jsonl");
    this.scratch = Files.createTempFile("coherence-scratch", ".jsonl");
    kept.toFile().deleteOnExit();
    scratch.toFile().deleteOnExit();
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    FilterCorpus bench = new FilterCorpus(DataFolder.fromArguments(arguments));
    String only = arguments.length > 1 ? arguments[1] : "speed heap";
    if (only.contains("speed")) {
      bench.printSpeed();
    }
    if (only.contains("heap")) {
      bench.printHeap();
    }
  }

  /** The two commands take turns, and the fastest run of each counts. */
  private void printSpeed() throws IOException, InterruptedException {
    List<String> corpus = List.of(data.resolve("prose/answers.jsonl.gz").toString());
    double filter = Double.POSITIVE_INFINITY;
    double score = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      score = Math.min(score, run(List.of("score", "--format", "jsonl"), corpus, ""));
      filter = Math.min(filter, run(filterWithRejects(), corpus, ""));
    }
    System.out.printf(
        Locale.ROOT, "filter takes %.2f times as long as score (%.1f s)%n", filter / score, score);
  }

  private void printHeap() throws IOException, InterruptedException {
    String oanc = data.resolve("prose/oanc.jsonl.gz").toString();
    double seconds = run(filterWithRejects(), Collections.nCopies(COPIES, oanc), "-Xmx256m");
    System.out.printf(
        Locale.ROOT,
        "Ten copies of the OANC pass under -Xmx256m in %.0f s: %d kept, %d rejected%n",
        seconds,
        lines(kept),
        lines(scratch));
  }

  private List<String> filterWithRejects() {
    return List.of("filter", "--force", "--rejected", scratch.toString());
  }

  /** Returns the seconds that a command took, and throws unless it succeeds. */
  private double run(List<String> flags, List<String> inputs, String javaOptions)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("coherence.root", "."), "coherence").toString());
    command.addAll(flags);
    command.addAll(inputs);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(kept.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().merge("JAVA_OPTS", javaOptions, (own, more) -> own + " " + more);
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException(command + " failed");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static long lines(Path file) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      return lines.count();
    }
  }
}
