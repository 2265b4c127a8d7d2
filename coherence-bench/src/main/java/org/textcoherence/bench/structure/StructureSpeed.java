package org.textcoherence.bench.structure;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.textcoherence.Coherence;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.text.Text;

/**
 * Times {@code segment} against {@code score} up to a book, and {@code order} against a search that
 * scores whole orders with an older model. Arguments: DATA OLDER_MODEL.
 */
public final class StructureSpeed {
  private static final int RUNS = 5;
  private static final int SENTENCES_TO_ORDER = 20;

  private StructureSpeed() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    String book =
        Prose.read(data, "fiction").stream().map(Prose::text).limit(8).collect(joining("\n\n"));
    try (Coherence general = Coherence.create();
        Coherence older = Coherence.builder().model(arguments[1]).build()) {
      System.out.println(
          "| Characters | `segment` / `score` | `segment`, µs a character |\n|--:|--:|--:|");
      general.segment(book.substring(0, 300_000));
      for (int size : List.of(8_000, 80_000, 800_000)) {
        String text = book.substring(0, size);
        double[] times = medians(() -> general.segment(text), () -> general.score(text));
        System.out.printf(
            Locale.ROOT,
            "| %,d | %.2f | %.1f |%n",
            size,
            times[0] / times[1],
            times[0] / size / 1e3);
      }
      List<String> sentences =
          News.unseen(data).stream()
              .flatMap(each -> general.pipeline().parse(Text.of(each.text())).sentences().stream())
              .map(Sentence::text)
              .limit(SENTENCES_TO_ORDER)
              .toList();
      double[] times = medians(() -> general.order(sentences), () -> older.order(sentences));
      System.out.printf(
          Locale.ROOT,
          "%nOrdering %d sentences is %.0f times as fast as with the older model.%n",
          SENTENCES_TO_ORDER,
          times[1] / times[0]);
    }
  }

  /** Runs the jobs in turns, so that noise falls on both, and leaves out the first turn. */
  private static double[] medians(Runnable... jobs) {
    double[][] times = new double[jobs.length][RUNS + 1];
    for (int run = 0; run <= RUNS; run++) {
      for (int job = 0; job < jobs.length; job++) {
        long start = System.nanoTime();
        jobs[job].run();
        times[job][run] = (double) (System.nanoTime() - start);
      }
    }
    return Arrays.stream(times)
        .mapToDouble(own -> Arrays.stream(own).skip(1).sorted().toArray()[RUNS / 2])
        .toArray();
  }
}
