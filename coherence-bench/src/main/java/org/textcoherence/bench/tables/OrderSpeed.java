package org.textcoherence.bench.tables;

import java.util.Arrays;
import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.text.Text;

/** Times {@code order} on news, from raw sentences, on one thread. Argument: DATA. */
public final class OrderSpeed {
  private static final int RUNS = 5;

  private OrderSpeed() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Cells.header(
        "Ordering", "Model", "Sentences", "First call, s", "Median of " + RUNS + " more, s");
    try (Coherence general = Coherence.create()) {
      List<String> sentences =
          News.unseen(data).stream()
              .flatMap(
                  article -> general.pipeline().parse(Text.of(article.text())).sentences().stream())
              .map(Sentence::text)
              .toList();
      time("general", general, sentences);
      Model domain =
          Experiment.ordering(data, "accidents", general.pipeline())
              .train(Pipeline.builder().preset(Preset.DOMAIN), false);
      try (Coherence trained = Coherence.builder().model(domain).build()) {
        time("domain", trained, sentences);
      }
    }
  }

  private static void time(String model, Coherence coherence, List<String> sentences) {
    for (int size : List.of(20, 100)) {
      double[] seconds = new double[RUNS + 1];
      for (int run = 0; run <= RUNS; run++) {
        long start = System.nanoTime();
        coherence.order(sentences.subList(run * size, (run + 1) * size));
        seconds[run] = Math.round((System.nanoTime() - start) / 1e7) / 100.0;
      }
      Arrays.sort(seconds, 1, RUNS + 1);
      Cells.row("`" + model + "`", size, seconds[0], seconds[1 + RUNS / 2]);
    }
  }
}
