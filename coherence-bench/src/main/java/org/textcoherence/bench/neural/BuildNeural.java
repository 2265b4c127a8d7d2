package org.textcoherence.bench.neural;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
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
import org.textcoherence.bench.trust.RatedSets;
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
  private static final String FILE =
      "coherence-neural/src/main/resources/org/textcoherence/neural/neural.model";
  private static final String OWN = "neural";
  private static final int STRETCHES_PER_GENRE = 26;
  private static final int LONGEST_STRETCH = 60;
  private static final int ANSWERS = 140;

  /** How many texts of each rated set are read. Of SummEval it is articles, of 16 summaries. */
  private static final ImmutableMap<String, Integer> SAMPLES =
      ImmutableMap.<String, Integer>builder()
          .put("SummEval", 25)
          .put("CoheSentia", 150)
          .put("HANNA", 75)
          .put("OpenMEVA ROC", 250)
          .put("OpenMEVA WP", 100)
          .put("CTRLEval", 250)
          .buildOrThrow();

  /** Each source's share of the loss, chosen by cross-validation. The others only report. */
  private static final ImmutableMap<String, Double> SHARES =
      ImmutableMap.<String, Double>builder()
          .put("drafts", 6.0)
          .put("SummEval", 2.0)
          .put("OpenMEVA ROC", 2.0)
          .put("OpenMEVA WP", 1.0)
          .put("shuffle", 0.25)
          .put("swap", 3.0)
          .put("insert", 3.0)
          .buildOrThrow();

  private static final double STRENGTH_OF_PRIOR = 0.1;

  /** The prior keeps this share of the weights of {@code general}. */
  private static final double SHARE_OF_GENERAL = 0.15;

  /**
   * No training pair has a context, so this weight stays at its prior. The share is chosen on
   * answers that were moved to another request.
   */
  private static final double SHARE_OF_OFF_SUBJECT = 2;

  /** The prior of the language model's features is around 0, and this only gives their sign. */
  private static final FeatureVector SIGNS =
      FeatureVector.builder()
          .add("neural:likelihood", 1e-6)
          .add("neural:gain", 1e-6)
          .add("neural:support", 1e-6)
          .add("neural:onset", 1e-6)
          .add("neural:ending", 1e-6)
          .add("neural:doubt", -1e-6)
          .add("neural:foreign", -1e-6)
          .add("neural:misplaced", -1e-6)
          .build();

  private static final double CLEAR_LEAD = 0.5;

  private BuildNeural() {}

  public static void main(String[] arguments) throws IOException {
    DataFolder data = DataFolder.fromArguments(arguments);
    CachedReadings readings = new CachedReadings(new ReadingCache(Path.of(arguments[1])));
    Model general = Model.bundled("general");
    Recipe recipe =
        general.recipe().toBuilder()
            .features(
                ImmutableList.<String>builder()
                    .addAll(general.recipe().features())
                    .add(OWN)
                    .build())
            .settings(general.recipe().settings().with(new NeuralExtractorProvider().defaults()))
            .payload(OWN, readings.payload(), readings.payloadVersion())
            .build();
    Model model;
    try (Pipeline pipeline = Pipeline.builder().recipe(recipe).extractor(OWN, readings).build()) {
      Map<String, RatedTexts> rated = rated(data, pipeline);
      List<Contest> contests = contests(data, rated, pipeline);
      AnchoredRanker ranker = new AnchoredRanker(prior(general), STRENGTH_OF_PRIOR);
      Contest.crossValidate(contests, rated, ranker);
      model = Model.of(recipe, Contest.fit(contests, ranker));
    }
    try (Coherence coherence = Coherence.builder().model(model).extractor(OWN, readings).build()) {
      Model calibrated = calibration(data, coherence).applyTo(model);
      // Those of general were set on far more text, so no threshold falls below them.
      Map<String, Double> thresholds = new TreeMap<>(calibrated.thresholds().asMap());
      general
          .thresholds()
          .asMap()
          .forEach((kind, value) -> thresholds.merge(kind, value, Math::max));
      calibrated
          .withThresholds(FeatureVector.of(thresholds))
          .withProvenance("description", "Reads meaning with a small language model; slow")
          .withProvenance("data", "That of 'general', SummEval, OpenMEVA and model-written drafts")
          .withProvenance("seed", 1)
          .save(Path.of(System.getProperty("coherence.root", "."), FILE));
    }
  }

  private static FeatureVector prior(Model general) {
    Map<String, Double> weights = ((LinearModel) general.scorer().orElseThrow()).weights().asMap();
    FeatureVector.Builder prior = FeatureVector.builder();
    weights.forEach(
        (name, weight) -> {
          boolean offSubject = name.equals("focus:off-subject");
          prior.add(name, weight * (offSubject ? SHARE_OF_OFF_SUBJECT : SHARE_OF_GENERAL));
        });
    return prior.build().plus(SIGNS);
  }

  private static Map<String, RatedTexts> rated(DataFolder data, Pipeline pipeline) {
    Map<String, RatedTexts> rated = new LinkedHashMap<>();
    SAMPLES.forEach(
        (set, size) -> {
          List<Example> all = data.examples("rated/" + RatedSets.FILES.get(set));
          boolean perGroup = set.equals("SummEval");
          List<Example> sample =
              perGroup
                  ? Samples.of(Samples.groups(all, Example::group), size).stream()
                      .flatMap(List::stream)
                      .toList()
                  : Samples.of(all, size);
          rated.put(set, RatedTexts.read(sample, perGroup, texts -> features(texts, pipeline)));
        });
    return rated;
  }

  private static List<Contest> contests(
      DataFolder data, Map<String, RatedTexts> rated, Pipeline pipeline) {
    List<Contest> contests = new ArrayList<>();
    List<Pair<Analysis>> damaged =
        Damaged.pairs(ShortPassages.read(data, ShortPassages.RESERVED, pipeline), 1, pipeline);
    for (Corruption kind : List.of(Corruption.SHUFFLE, Corruption.SWAP, Corruption.INSERT)) {
      contests.add(
          new Contest(
              kind.id(),
              share(kind.id()),
              Lists.partition(Damaged.preferences(Damaged.of(kind, damaged), pipeline), 1)));
    }
    rated.forEach((set, texts) -> contests.add(texts.contest(set, share(set), CLEAR_LEAD)));
    contests.add(
        RatedTexts.read(RatedTexts.drafts(data), true, texts -> features(texts, pipeline))
            .contest("drafts", share("drafts"), CLEAR_LEAD));
    return contests;
  }

  private static double share(String source) {
    return SHARES.getOrDefault(source, 0.0);
  }

  private static List<Optional<FeatureVector>> features(List<Text> texts, Pipeline pipeline) {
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
            Lists.transform(
                ShortPassages.read(data, ShortPassages.RESERVED, pipeline), Example::text))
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
