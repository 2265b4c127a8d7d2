package org.textcoherence.bench.neural;

import com.google.common.base.Stopwatch;
import java.util.List;
import java.util.Locale;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;

/**
 * Prints how well each feature of {@code neural} agrees with the raters of a sample of CoheSentia,
 * with no training. Arguments: DATA LANGUAGE_MODEL...
 */
public final class CompareLanguageModels {
  private static final int STORIES = 80;
  private static final List<String> FEATURES = List.of("likelihood", "gain", "support", "doubt");

  private CompareLanguageModels() {}

  public static void main(String[] arguments) {
    List<Example> stories =
        Samples.of(
            DataFolder.fromArguments(arguments).examples("rated/cohesentia-dev.jsonl"), STORIES);
    double[] ratings = stories.stream().mapToDouble(each -> each.rating().orElseThrow()).toArray();
    System.out.println("| Language model | " + String.join(" | ", FEATURES) + " | Seconds |");
    System.out.println("|---|" + "--:|".repeat(FEATURES.size() + 1));
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      try (Pipeline pipeline =
          Pipeline.builder().features(List.of("neural")).setting("neural.model", name).build()) {
        Stopwatch time = Stopwatch.createStarted();
        List<FeatureVector> read =
            new Batches(pipeline)
                .features(stories.stream().map(each -> pipeline.analyze(each.text())).toList());
        System.out.print("| `" + name + "` |");
        for (String feature : FEATURES) {
          double[] values =
              read.stream().mapToDouble(each -> each.get("neural:" + feature)).toArray();
          System.out.printf(
              Locale.ROOT, " %.2f |", new SpearmansCorrelation().correlation(values, ratings));
        }
        System.out.println(" " + time.elapsed().toSeconds() + " |");
      }
    }
  }
}
