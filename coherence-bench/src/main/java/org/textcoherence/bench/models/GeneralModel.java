package org.textcoherence.bench.models;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pairing.Options;
import org.textcoherence.pairing.Pairing;
import org.textcoherence.pairing.Pairs.Pair;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.spi.Ranker;

/**
 * The model {@code general}: the sum of three linear models.
 *
 * <p>The first learns from all faults and features, and tells the orders of one text apart. Among
 * different texts much of what it weighs is noise, so the second learns from wording alone, which
 * hardly depends on order. The third cancels what their sum owes to length.
 */
final class GeneralModel {
  private static final ImmutableList<Corruption> MIX =
      Stream.of(
              "shuffle swap insert shuffle double swap shuffle insert drop shuffle".split(" ", -1))
          .map(Corruption::named)
          .collect(ImmutableList.toImmutableList());
  private static final int INSERTS_OF_OWN_GENRE = 4;
  private static final double SHARE_OF_WORDING = 0.5;
  private static final ImmutableList<String> WORDING =
      ImmutableList.of(
          "wording:", "overlap:unshared:", "redundancy:copies:", "redundancy:any-copy");

  private GeneralModel() {}

  static Model train(List<Example> passages, List<Document> documents) {
    Pipeline.Builder stages = Pipeline.builder().preset(Preset.DISCOURSE).withoutParser();
    try (Pipeline pipeline = stages.build();
        Ranker ranker = pipeline.ranker()) {
      List<Pair<FeatureVector>> pairs =
          new ArrayList<>(
              pairs(
                  Corpus.of(passages).withCorruptions(MIX).withPairsPerText(MIX.size()), pipeline));
      // A sentence of another genre is easy to spot, so each genre also meets its own.
      for (List<Example> genre :
          Multimaps.asMap(Multimaps.index(passages, Example::group)).values()) {
        Corpus own = Corpus.of(genre).withCorruptions(List.of(Corruption.INSERT));
        pairs.addAll(pairs(own.withPairsPerText(INSERTS_OF_OWN_GENRE), pipeline));
      }
      for (Lapse lapse : Lapse.values()) {
        pairs.addAll(pairs(Corpus.of(lapse.examples(passages, pipeline)), pipeline));
      }
      FeatureVector order = learn(ranker, pairs, features -> features);
      FeatureVector wording =
          learn(
              ranker,
              pairs.stream().filter(GeneralModel::changesWords).toList(),
              GeneralModel::wordingOf);
      FeatureVector.Builder sum = FeatureVector.builder();
      order.asMap().forEach((name, weight) -> sum.add(name, weight));
      wording.asMap().forEach((name, weight) -> sum.add(name, SHARE_OF_WORDING * weight));
      Recipe recipe = pipeline.fit(List.of()).recipe();
      return LengthNeutral.of(recipe, centred(sum.build(), pairs), documents)
          .withProvenance("texts", passages.size())
          .withProvenance("pairs", pairs.size())
          .withProvenance("pairs from", "corruptions and lapses")
          .withProvenance("seed", Options.defaults().seed());
    }
  }

  static List<Pair<FeatureVector>> pairs(Corpus corpus, Pipeline pipeline) {
    return new Pairing(corpus, pipeline, Options.defaults(), MIX)
        .measure("", pipeline::features)
        .pairs();
  }

  static FeatureVector learn(
      Ranker ranker, List<Pair<FeatureVector>> pairs, UnaryOperator<FeatureVector> view) {
    List<Preference> preferences =
        pairs.stream()
            .map(
                pair ->
                    Preference.of(
                        view.apply(pair.better().measure()), view.apply(pair.worse().measure())))
            .toList();
    return ((LinearModel) ranker.train(preferences, Options.defaults().seed())).weights();
  }

  /** Makes each family contribute 0 to a typical sound text, so that explanations read rightly. */
  private static FeatureVector centred(FeatureVector weights, List<Pair<FeatureVector>> pairs) {
    LinearModel model = LinearModel.of(weights);
    FeatureVector.Builder means = FeatureVector.builder();
    List<FeatureVector> sound =
        pairs.stream().map(pair -> pair.better().measure()).distinct().toList();
    for (FeatureVector text : sound) {
      FeatureVector parts = model.contributions(text);
      for (int i = 0; i < parts.size(); i++) {
        String base = parts.name(i).substring(0, parts.name(i).indexOf(':')) + ":base";
        means.add(base, text.get(base) * parts.value(i) / sound.size());
      }
    }
    return weights.minus(means.build());
  }

  private static boolean changesWords(Pair<FeatureVector> pair) {
    return pair.corruption()
        .map(kind -> kind == Corruption.INSERT || kind == Corruption.DOUBLE)
        .orElse(true);
  }

  private static FeatureVector wordingOf(FeatureVector features) {
    return FeatureVector.of(
        Maps.filterKeys(features.asMap(), name -> WORDING.stream().anyMatch(name::startsWith)));
  }
}
