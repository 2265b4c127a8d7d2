package org.textcoherence.bench.tables;

import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;

/** Measures the presets that go beyond the paper, each trained on its genre. Argument: DATA. */
public final class DomainTable {
  private DomainTable() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Table.header("Preset", "Genre", "Accuracy", "Without boilerplate", "Kendall's τ", "Insertion");

    try (Pipeline parser = Pipeline.builder().build()) {
      for (String genre : PaperTables.GENRES) {
        Experiment whole = Experiment.ordering(data, genre, parser);
        Experiment cleaned = whole.withoutBoilerplate(parser);
        for (Preset preset : List.of(Preset.DISCOURSE, Preset.DOMAIN)) {
          Pipeline.Builder stages = Pipeline.builder().preset(preset);
          Model model = whole.train(stages, false);
          try (Coherence coherence = Coherence.builder().model(model).build()) {
            Evaluator evaluator = Evaluator.of(coherence);
            boolean orders = preset == Preset.DOMAIN;
            Table.row(
                "`" + preset + "`",
                genre,
                Table.percentWithInterval(evaluator.evaluate(whole.test())),
                Table.percentWithInterval(cleaned.run(stages, false)),
                orders ? evaluator.ordering(whole.test()) : "",
                orders ? Table.percentWithInterval(evaluator.insertion(whole.test())) : "");
          }
        }
      }
    }
  }
}
