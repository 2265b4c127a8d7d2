package org.textcoherence.bench.lsa;

import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.evaluation.Estimate;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.training.Trainer;

/** {@code SpaceAccuracy DATA [SPACE]} trains the preset {@code lsa} on each genre and tests it. */
public final class SpaceAccuracy {
  private SpaceAccuracy() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    String space = arguments.length > 1 ? arguments[1] : "bundled";
    for (String genre : List.of("earthquakes", "accidents")) {
      System.out.println(genre + ": " + onTestSet(data, genre, space));
    }
  }

  static Estimate onTestSet(DataFolder data, String genre, String space) {
    try (Pipeline lsa = Pipeline.builder().preset(Preset.LSA).setting("space", space).build()) {
      Model model = Trainer.of(lsa).train(Corpus.of(data.ordering(genre + "-train")));
      try (Coherence coherence = Coherence.builder().model(model).build()) {
        Corpus test = Corpus.of(data.ordering(genre + "-test"));
        return Evaluator.of(coherence).evaluate(test).accuracy().orElseThrow();
      }
    }
  }
}
