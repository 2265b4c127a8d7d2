package org.textcoherence.bench.coreference;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.evaluation.Estimate;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.training.Trainer;

/**
 * Prints the accuracy of preset {@code paper} under each resolver, from raw sentences and with each
 * rendering resolved by itself. Tune on the cross-validated column. Argument: {@code DATA}.
 */
public final class OrderingByResolver {
  private static final int FOLDS = 5;

  private OrderingByResolver() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    System.out.println("| Resolver | Genre | Cross-validated | Test | 95% interval |");
    System.out.println("|---|---|---|---|---|");
    for (String resolver : List.of("none", "rules")) {
      for (String genre : List.of("earthquakes", "accidents")) {
        Estimate test = test(data, resolver, genre);
        System.out.printf(
            Locale.ROOT,
            "| `%s` | %s | %.1f | %.1f | %.1f to %.1f |%n",
            resolver,
            genre,
            100 * crossValidate(resolver, data.ordering(genre + "-train")),
            100 * test.value(),
            100 * test.low(),
            100 * test.high());
      }
    }
  }

  static Estimate test(DataFolder data, String resolver, String genre) {
    return evaluate(resolver, data.ordering(genre + "-train"), data.ordering(genre + "-test"))
        .accuracy()
        .orElseThrow();
  }

  private static double crossValidate(String resolver, List<Example> examples) {
    int correct = 0;
    int pairs = 0;
    for (int fold = 0; fold < FOLDS; fold++) {
      Evaluation evaluation =
          evaluate(resolver, part(examples, fold, false), part(examples, fold, true));
      correct += evaluation.correct();
      pairs += evaluation.pairs();
    }
    return (double) correct / pairs;
  }

  private static List<Example> part(List<Example> examples, int fold, boolean heldOut) {
    return IntStream.range(0, examples.size())
        .filter(i -> (i % FOLDS == fold) == heldOut)
        .mapToObj(examples::get)
        .toList();
  }

  private static Evaluation evaluate(String resolver, List<Example> training, List<Example> test) {
    Model model;
    try (Pipeline pipeline =
        Pipeline.builder().preset(Preset.PAPER).coreference(resolver).build()) {
      model = Trainer.of(pipeline).withThreads(1).train(Corpus.of(training));
    }
    try (Coherence coherence = Coherence.builder().model(model).build()) {
      return Evaluator.of(coherence).withThreads(1).evaluate(Corpus.of(test));
    }
  }
}
