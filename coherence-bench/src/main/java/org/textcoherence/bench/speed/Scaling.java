package org.textcoherence.bench.speed;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.batch.Batch;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.corpus.Example;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/**
 * Compares batch scoring on two threads with one. The two take turns in one JVM, so that a machine
 * whose speed drifts treats them alike. Argument: DATA.
 */
public final class Scaling {
  private static final int WARM_UPS = 8;
  private static final int ROUNDS = 21;

  private Scaling() {}

  public static void main(String[] arguments) {
    List<Text> articles =
        DataFolder.fromArguments(arguments).examples("prose/wikinews.jsonl.gz").stream()
            .map(Example::text)
            .toList();
    double[] ratios = new double[WARM_UPS + ROUNDS];
    try (Coherence coherence = Coherence.create()) {
      Arrays.setAll(ratios, round -> time(coherence, articles, 1) / time(coherence, articles, 2));
    }
    double[] sorted = Arrays.stream(ratios).skip(WARM_UPS).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "Two threads are %.2f times as fast as one: the median of %d rounds, with quartiles %.2f and %.2f.%n",
        sorted[ROUNDS / 2],
        ROUNDS,
        sorted[ROUNDS / 4],
        sorted[3 * ROUNDS / 4]);
  }

  private static double time(Coherence coherence, List<Text> texts, int threads) {
    long start = System.nanoTime();
    try (Stream<Score> scores =
        Batch.onThreads(threads).map(texts.stream(), Text::length, coherence::score)) {
      if (scores.filter(Score::isDefined).count() == 0) {
        throw new IllegalStateException("No article was scored");
      }
    }
    return (double) (System.nanoTime() - start);
  }
}
