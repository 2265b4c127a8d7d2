package org.textcoherence.bench.models;

import com.google.common.collect.ImmutableList;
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
  private static final ImmutableList<String> FEATURES =
      ImmutableList.of("subjects", "wording", "redundancy", "shape", "length");
  private static final double COST_FACTOR = 0.01;

  private SummaryModel() {}

  public static List<Example> examples(DataFolder data, Pipeline parser) {
    return Examples.parsed(data.examples("rated/summeval-dev.jsonl"), parser);
  }

  public static Model train(List<Example> summaries) {
    Pipeline.Builder stages =
        Pipeline.builder()
            .preset(Preset.DISCOURSE)
            .features(FEATURES)
            .setting("svm.c-factor", COST_FACTOR);
    try (Pipeline pipeline = stages.withoutParser().build()) {
      return Trainer.of(pipeline).train(Corpus.of(summaries).named("SummEval"));
    }
  }
}
