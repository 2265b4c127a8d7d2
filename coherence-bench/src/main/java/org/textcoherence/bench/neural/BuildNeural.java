package org.textcoherence.bench.neural;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.models.Calibration;
import org.textcoherence.bench.models.Contest;
import org.textcoherence.bench.models.RatedTexts;
import org.textcoherence.bench.models.SoundTexts;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.judging.Judgement;
import org.textcoherence.model.Model;
import org.textcoherence.neural.NeuralExtractorProvider;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Pairs.Pair;
import org.textcoherence.training.ranking.AnchoredRanker;

/**
 * Trains the model {@code neural} into the sources of coherence-neural, as {@code general} is
 * trained but on samples. Arguments: DATA CACHE. It holds what the extractors of {@code general}
 * learnt, so run it again whenever that model changes.
 */
public final class BuildNeural {
  /** So many of SummEval's sampled articles are trained on, and the others report. */
  static final int TRAINING_ARTICLES = 10;

  private static final String FILE =
      "coherence-neural/src/main/resources/org/textcoherence/neural/neural.model";
  private static final String OWN = "neural";
  private static final int DAMAGED_PER_GENRE = 8;
  private static final int PASSAGES_PER_GENRE = 20;
  private static final int STRETCHES_PER_GENRE = 26;
  private static final int LONGEST_STRETCH = 60;
  private static final int ANSWERS = 140;

  /** Each source's share of the loss. These are chosen on the development sets. */
  private static final ImmutableMap<Corruption, Double> DAMAGES =
      ImmutableMap.of(Corruption.SHUFFLE, 0.25, Corruption.SWAP, 2.0, Corruption.INSERT, 3.0);

  private static final double SUMMARIES = 2;
  private static final double DRAFTS = 4;
  private static final double STRENGTH_OF_PRIOR = 0.1;

  /** The prior keeps this share of the weights of {@code general}. */
  private static final double SHARE_OF_GENERAL = 0.3;

  /** The prior of the language model's features is around 0, and this only gives their sign. */
  private static final FeatureVector SIGNS =
      FeatureVector.of(
          Map.of(
              "neural:likelihood",
              1e-6,
              "neural:gain",
              1e-6,
              "neural:support",
              1e-6,
              "neural:onset",
              1e-6,
              "neural:ending",
              1e-6,
              "neural:doubt",
              -1e-6));

  private static final double CLEAR_LEAD = 0.5;

  private BuildNeural() {}

  public static void main(String[] arguments) throws IOException {
    DataFolder data = DataFolder.fromArguments(arguments);
    CachedReadings readings = new CachedReadings(Path.of(arguments[1]));
    Model general = Model.bundled("general");
    Recipe recipe =
        general.recipe().toBuilder()
            .features(
                ImmutableList.<String>builder()
                    .addAll(general.recipe().features())
                    .add(OWN)
                    .build())
            .settings(general.recipe().settings().with(new NeuralExtractorProvider().defaults()))
            .payload(OWN, readings.payload(), 1)
            .build();
    FeatureVector prior =
        FeatureVector.of(
            Maps.transformValues(
                ((LinearModel) general.scorer().orElseThrow()).weights().asMap(),
                weight -> SHARE_OF_GENERAL * weight));
    Model model;
    try (Pipeline pipeline = Pipeline.builder().recipe(recipe).extractor(OWN, readings).build()) {
      List<Contest> contests = contests(data, pipeline);
      AnchoredRanker ranker = new AnchoredRanker(prior.plus(SIGNS), STRENGTH_OF_PRIOR);
      List<LinearModel> folds = Contest.folds(contests, ranker);
      Table.header("Cross-validated", "Pairs right");
      contests.forEach(each -> Table.row(each.name(), Table.number(each.accuracy(folds), 1)));
      model = Model.of(recipe, Contest.fit(contests, ranker));
    }
    try (Coherence coherence = Coherence.builder().model(model).extractor(OWN, readings).build()) {
      calibration(data, coherence)
          .applyTo(model)
          .withProvenance("description", "Reads meaning with a small language model; slow")
          .withProvenance("data", "That of 'general', SummEval and model-written drafts")
          .withProvenance("seed", 1)
          .save(Path.of(System.getProperty("coherence.root", "."), FILE));
    }
  }

  static List<Contest> contests(DataFolder data, Pipeline pipeline) {
    List<Contest> contests = new ArrayList<>();
    List<Pair<Analysis>> damaged =
        Damaged.pairs(ShortPassages.read(data, DAMAGED_PER_GENRE, pipeline), 1, pipeline);
    damaged =
        damaged.stream()
            .filter(pair -> DAMAGES.containsKey(pair.corruption().orElseThrow()))
            .toList();
    // Read in their own order first, in which a text's copies share a batch.
    Damaged.preferences(damaged, pipeline);
    for (Corruption kind : DAMAGES.keySet()) {
      contests.add(
          new Contest(
              kind.id(),
              requireNonNull(DAMAGES.get(kind)),
              Lists.partition(Damaged.preferences(Damaged.of(kind, damaged), pipeline), 1)));
    }
    Function<List<Text>, List<Optional<FeatureVector>>> extraction =
        texts -> features(texts, pipeline);
    List<Example> summaries =
        Samples.of(
                Samples.groups(data.examples("rated/summeval-dev.jsonl"), Example::group),
                TRAINING_ARTICLES)
            .stream()
            .flatMap(List::stream)
            .toList();
    contests.add(
        RatedTexts.read(summaries, true, extraction).contest("SummEval", SUMMARIES, CLEAR_LEAD));
    contests.add(
        RatedTexts.read(RatedTexts.drafts(data), true, extraction)
            .contest("drafts", DRAFTS, CLEAR_LEAD));
    return contests;
  }

  static List<Optional<FeatureVector>> features(List<Text> texts, Pipeline pipeline) {
    List<Analysis> all = texts.stream().map(pipeline::analyze).toList();
    return Streams.zip(
            all.stream(),
            pipeline.prepare(all).stream(),
            (text, reading) ->
                pipeline.whyUndefined(text).isPresent()
                    ? Optional.<FeatureVector>empty()
                    : Optional.of(reading.features(text.givenOrder())))
        .toList();
  }

  private static Calibration calibration(DataFolder data, Coherence coherence) {
    Calibration calibration = new Calibration();
    Pipeline pipeline = coherence.pipeline();
    coherence
        .judgeAll(
            Lists.transform(ShortPassages.read(data, PASSAGES_PER_GENRE, pipeline), Example::text))
        .forEach(calibration::addReference);
    Random random = new Random(1);
    ListMultimap<String, RealText> sound = SoundTexts.read(data);
    for (String genre : sound.keySet()) {
      List<RealText> texts = Samples.of(sound.get(genre), ANSWERS);
      boolean answers = genre.equals("answers");
      for (int i = 0; i < (answers ? ANSWERS : STRETCHES_PER_GENRE); i++) {
        Judgement text = coherence.judge(texts.get(i % texts.size()).text());
        int size = text.analysis().size();
        text =
            answers && size <= LONGEST_STRETCH
                ? text
                : text.of(SoundTexts.stretch(size, LONGEST_STRETCH, random));
        calibration.addReference(text);
        calibration.addSound(genre, text);
      }
    }
    return calibration;
  }
}
