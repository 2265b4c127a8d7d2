package org.textcoherence.bench.retrieval;

import static java.util.stream.Collectors.joining;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;

/**
 * Prints the recall of our chunks and of the frameworks' own, with BM25 and, given its folder, with
 * all-MiniLM-L6-v2. Arguments: DATA [ENCODER].
 */
public final class RetrievalTable {
  static final List<Integer> LIMITS = List.of(500, 1000, 2000);

  /** The chunks of each document at each limit, and the processor's time for a character. */
  record Run(
      String name, List<Questions> documents, List<List<List<String>>> chunks, double nanos) {
    static Run of(Splitter splitter, List<Questions> documents) {
      ThreadMXBean clock = ManagementFactory.getThreadMXBean();
      List<List<List<String>>> chunks = new ArrayList<>();
      long fastest = Long.MAX_VALUE;
      for (int limit : LIMITS) {
        long start = clock.getCurrentThreadCpuTime();
        chunks.add(
            documents.stream().map(each -> splitter.split().apply(each.text(), limit)).toList());
        fastest = Math.min(fastest, clock.getCurrentThreadCpuTime() - start);
      }
      double characters = documents.stream().mapToInt(each -> each.text().length()).sum();
      return new Run(splitter.name(), documents, chunks, fastest / characters);
    }

    List<Recall> recalls(Retriever retriever) {
      return chunks.stream()
          .map(all -> Recall.of(documents, i -> documents.get(i).recall(all.get(i), retriever)))
          .toList();
    }

    List<Double> meanLengths() {
      return chunks.stream()
          .map(
              all ->
                  all.stream()
                      .flatMap(List::stream)
                      .mapToInt(String::length)
                      .average()
                      .orElseThrow())
          .toList();
    }
  }

  private RetrievalTable() {}

  public static void main(String[] arguments) throws IOException, OrtException {
    System.setProperty("org.slf4j.simpleLogger.log.org.springframework", "warn");
    List<Questions> documents = Questions.read(DataFolder.fromArguments(arguments));
    List<Run> runs = new ArrayList<>();
    try (Coherence coherence = Coherence.create()) {
      for (Splitter splitter :
          List.of(Splitter.of(coherence), Splitter.langChain4j(), Splitter.springAi())) {
        runs.add(Run.of(splitter, documents));
      }
    }
    System.out.println(
        "| Mean length | 500 | 1,000 | 2,000 | µs a character |\n|---|--:|--:|--:|--:|");
    for (Run run : runs) {
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.3f |%n",
          run.name,
          cells("%,.0f", run.meanLengths()),
          run.nanos / 1e3);
    }
    print("BM25", new Bm25(), runs);
    if (arguments.length > 1) {
      try (MiniLm encoder = new MiniLm(Path.of(arguments[1]))) {
        print("all-MiniLM-L6-v2", encoder, runs);
      }
    }
  }

  private static void print(String name, Retriever retriever, List<Run> runs) {
    System.out.println(
        "\n| Recall with " + name + " | 500 | 1,000 | 2,000 | Mean |\n|---|--:|--:|--:|--:|");
    List<Recall> means = new ArrayList<>();
    for (Run run : runs) {
      List<Recall> recalls = run.recalls(retriever);
      means.add(Recall.mean(recalls));
      String cells = cells("%.1f", recalls.stream().map(Recall::percent).toList());
      System.out.println("| " + run.name + " | " + cells + " | " + Recall.mean(recalls) + " |");
    }
    Recall rival =
        Collections.max(
            means.subList(1, means.size()), Comparator.comparingDouble(Recall::percent));
    System.out.println("| Lead over the best rival | | | | " + means.get(0).minus(rival) + " |");
  }

  private static String cells(String format, List<Double> values) {
    return values.stream()
        .map(each -> String.format(Locale.ROOT, format, each))
        .collect(joining(" | "));
  }
}
