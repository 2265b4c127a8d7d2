package org.textcoherence.bench.models;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.training.Trainer;

/** The model {@code summary}, which learns from SummEval's coherence ratings. */
public final class SummaryModel {
  private SummaryModel() {}

  public static List<Example> examples(DataFolder data, Pipeline parser) {
    return Examples.parsed(data.examples("rated/summeval-dev.jsonl"), parser);
  }

  public static Model train(List<Example> summaries) {
    List<String> features = new ArrayList<>(Preset.DISCOURSE.recipe().features());
    features.add("length");
    features.removeAll(List.of(System.getProperty("no", "").split(",")));
    Pipeline.Builder stages =
        Pipeline.builder()
            .preset(Preset.DISCOURSE)
            .features(features)
            .setting("svm.c-factor", System.getProperty("c", "0.01"));
    try (Pipeline pipeline = stages.withoutParser().build()) {
      return Trainer.of(pipeline).train(Corpus.of(summaries).named("SummEval"));
    }
  }
}
