package org.textcoherence.bench.models;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Preference;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.spi.Ranker;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.Pairing;
import org.textcoherence.training.pairs.Pairs.Pair;

/** The model {@code summary}, which learns from SummEval's coherence ratings. */
public final class SummaryModel {
  private static final ImmutableList<String> FEATURES =
      ImmutableList.of("subjects", "wording", "redundancy", "shape", "length");
  private static final double COST_FACTOR = 0.01;
  private static final double GOOD_RATING = 3.5;
  private static final int SHUFFLES = 3;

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
    try (Pipeline pipeline = stages.withoutParser().build();
        Ranker ranker = pipeline.ranker()) {
      List<Example> scorable =
          summaries.stream()
              .filter(s -> pipeline.whyUndefined(pipeline.analyze(s.text())).isEmpty())
              .toList();
      // Ratings alone teach a liking for new subjects, and so for shuffled text.
      Corpus good =
          Corpus.of(scorable.stream().filter(s -> s.rating().orElseThrow() >= GOOD_RATING).toList())
              .withCorruptions(List.of(Corruption.SHUFFLE))
              .withPairsPerText(SHUFFLES);
      List<Pair<FeatureVector>> pairs = new ArrayList<>(pairs(Corpus.of(scorable), pipeline));
      pairs.addAll(pairs(good, pipeline));
      List<Preference> preferences =
          pairs.stream()
              .map(pair -> Preference.of(pair.better().measure(), pair.worse().measure()))
              .toList();
      Model model =
          Model.of(
              pipeline.fit(List.of()).recipe(),
              ranker.train(preferences, Options.defaults().seed()));
      return Openings.among(model, scorable.stream().map(Example::text))
          .withProvenance("data", "SummEval")
          .withProvenance("texts", scorable.size())
          .withProvenance("pairs", pairs.size())
          .withProvenance("pairs from", "ratings and shuffles")
          .withProvenance("seed", Options.defaults().seed());
    }
  }

  private static List<Pair<FeatureVector>> pairs(Corpus corpus, Pipeline pipeline) {
    return new Pairing(corpus, pipeline, Options.defaults(), List.of())
        .measure("", pipeline::features)
        .pairs();
  }
}
