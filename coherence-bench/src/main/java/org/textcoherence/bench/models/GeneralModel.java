package org.textcoherence.bench.models;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.textcoherence.Coherence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.batch.Batch;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.trust.RatedSets;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Damage;
import org.textcoherence.corpus.Example;
import org.textcoherence.corpus.Lapse;
import org.textcoherence.judging.Judgement;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.Pairing;
import org.textcoherence.training.pairs.Pairs.Pair;
import org.textcoherence.training.ranking.AnchoredRanker;

/** The model {@code general}: its extractors, then its weights, thresholds and percentiles. */
final class GeneralModel {
  /** These features speak for a text. All others are losses, whose weights stay at or below 0. */
  private static final ImmutableSet<String> GAINS =
      ImmutableSet.of(
          "flow:links",
          "flow:across",
          "flow:precedence",
          "flow:lateness",
          "focus:length",
          "centering:continue",
          "centering:shift",
          "centering:retain",
          "centering:linked");

  /** The prior is around 0, and an anchor of this size only gives a sign. */
  private static final double SIGN = 1e-6;

  private static final double STRENGTH_OF_PRIOR = 0.16;

  /** Each source's share of the loss, chosen by cross-validation. */
  private static final ImmutableMap<String, Double> SHARES =
      ImmutableMap.<String, Double>builder()
          .put("drafts", 6.0)
          .put("SummEval", 24.0)
          .put("CoheSentia", 12.0)
          .put("HANNA", 4.0)
          .put("OpenMEVA ROC", 0.5)
          .put("OpenMEVA WP", 8.0)
          .put("CTRLEval", 1.0)
          .put("stuff", 10.0)
          .put("insert", 6.0)
          .put("swap", 6.0)
          .put("shuffle", 4.0)
          .put("paste", 8.0)
          .put("another request", 8.0)
          .put("earthquakes", 1.0)
          .put("accidents", 0.25)
          .put("drop", 0.0)
          .buildOrThrow();

  private static final double SHARE_OF_OTHERS = 1.2;

  private static final int PASSAGES_PER_GENRE = 120;
  private static final int REFERENCES_PER_GENRE = 250;
  private static final ImmutableSet<String> WHOLE_AND_SHORT =
      ImmutableSet.of("abstract", "assistant-answer", "open-answers");
  private static final int LONGEST_STRETCH = 400;

  /** Ratings that are closer than this make no pair. */
  private static final double CLEAR_LEAD = 0.5;

  private final DataFolder data;
  private final GeneralCorpus corpus;
  private final Pipeline fitted;

  GeneralModel(DataFolder data, GeneralCorpus corpus, Pipeline fitted) {
    this.data = data;
    this.corpus = corpus;
    this.fitted = fitted;
  }

  static Model train(DataFolder data) {
    try (Pipeline fresh = Pipeline.builder().preset(Preset.GENERAL).build()) {
      GeneralCorpus corpus = new GeneralCorpus(data, fresh);
      try (Pipeline fitted =
          fresh.fit(Lists.transform(corpus.seen(), each -> fresh.analyze(each.text())))) {
        GeneralModel model = new GeneralModel(data, corpus, fitted);
        return model.calibrated(model.weights());
      }
    }
  }

  LinearModel weights() {
    Map<String, RatedTexts> rated = rated();
    List<Contest> contests = contests(rated);
    Set<String> names = new TreeSet<>();
    contests.stream()
        .flatMap(each -> each.groups().stream())
        .flatMap(List::stream)
        .forEach(pair -> names.addAll(pair.worse().asMap().keySet()));
    AnchoredRanker ranker =
        new AnchoredRanker(
            FeatureVector.of(Maps.asMap(names, name -> GAINS.contains(name) ? SIGN : -SIGN)),
            STRENGTH_OF_PRIOR);
    Contest.crossValidate(contests, rated, ranker);
    return Contest.fit(contests, ranker);
  }

  Map<String, RatedTexts> rated() {
    Map<String, RatedTexts> rated = new LinkedHashMap<>();
    RatedSets.FILES.forEach(
        (set, file) ->
            rated.put(
                set,
                RatedTexts.read(
                    data.examples("rated/" + file), set.equals("SummEval"), this::features)));
    return rated;
  }

  List<Contest> contests(Map<String, RatedTexts> rated) {
    List<Contest> contests = new ArrayList<>(damaged());
    rated.forEach((set, texts) -> contests.add(texts.contest(set, share(set), CLEAR_LEAD)));
    contests.add(
        RatedTexts.read(RatedTexts.drafts(data), true, this::features)
            .contest("drafts", share("drafts"), CLEAR_LEAD));
    for (String genre : List.of("earthquakes", "accidents")) {
      contests.add(contest(genre, pairs(Corpus.of(data.ordering(genre + "-train")))));
    }
    return contests;
  }

  /** Each genre is damaged with its own sentences, which are the hardest to tell. */
  private List<Contest> damaged() {
    Map<String, List<Pair<FeatureVector>>> byKind = new TreeMap<>();
    for (String genre : corpus.heldOut().keySet()) {
      List<Example> passages = new ArrayList<>(corpus.heldOut().get(genre));
      Collections.shuffle(passages, new Random(1));
      passages.removeIf(
          each ->
              fitted.parse(each.text()).size() > 20
                  || fitted.whyUndefined(fitted.analyze(each.text())).isPresent());
      Corpus some =
          Corpus.of(passages.subList(0, Math.min(PASSAGES_PER_GENRE, passages.size())))
              .withPairsPerText(11);
      for (Pair<FeatureVector> pair : pairs(some)) {
        byKind
            .computeIfAbsent(
                pair.corruption().map(Damage::id).orElse("another request"),
                unused -> new ArrayList<>())
            .add(pair);
      }
    }
    return byKind.keySet().stream()
        .map(kind -> contest(kind, requireNonNull(byKind.get(kind))))
        .toList();
  }

  private List<Pair<FeatureVector>> pairs(Corpus texts) {
    List<Damage> all =
        ImmutableList.<Damage>builder()
            .add(Corruption.values())
            .add(Lapse.values())
            .add(new Paste())
            .build();
    return new Pairing(texts, fitted, Options.defaults(), all)
        .measure("", fitted::features)
        .pairs();
  }

  private static Contest contest(String name, List<Pair<FeatureVector>> pairs) {
    Map<Integer, List<Preference>> byDocument = new TreeMap<>();
    pairs.forEach(
        pair ->
            byDocument
                .computeIfAbsent(pair.better().document(), unused -> new ArrayList<>())
                .add(Preference.of(pair.better().measure(), pair.worse().measure())));
    return new Contest(name, share(name), List.copyOf(byDocument.values()));
  }

  /** Makes a passage of three runs from three texts. */
  private record Paste() implements Damage {
    @Override
    public String id() {
      return "paste";
    }

    @Override
    public List<Integer> apply(List<Integer> passage, Stock stock, Random random) {
      int run = Math.min(4, passage.size() / 3);
      List<Integer> pasted = new ArrayList<>(passage.subList(0, run));
      for (int more = 0; more < 2; more++) {
        stock.foreignRun(random).stream().limit(run).forEachOrdered(pasted::add);
      }
      return run < 2 || pasted.size() < 3 * run ? passage : pasted;
    }
  }

  private static double share(String source) {
    return SHARES.getOrDefault(source, SHARE_OF_OTHERS);
  }

  private List<Optional<FeatureVector>> features(List<Text> texts) {
    return Batch.onAllCores()
        .map(
            texts.stream(),
            text ->
                Optional.of(fitted.analyze(text))
                    .filter(each -> fitted.whyUndefined(each).isEmpty())
                    .map(fitted::features))
        .toList();
  }

  Model calibrated(LinearModel weights) {
    Model model = Model.of(fitted.recipe(), weights);
    Calibration calibration = new Calibration();
    try (Coherence coherence = Coherence.builder().model(model).build()) {
      for (Example passage : corpus.heldOut().values()) {
        Judgement text = coherence.judge(passage.text());
        calibration.addReference(text);
        // A short text is judged more strictly, so whole short ones have a budget of their own.
        if (WHOLE_AND_SHORT.contains(GeneralCorpus.genre(passage.group().orElseThrow()))) {
          calibration.addSound("short texts", text);
        }
      }
      Random random = new Random(1);
      Multimaps.asMap(SoundTexts.read(data))
          .forEach(
              (genre, texts) -> {
                for (RealText each : texts) {
                  Judgement whole = coherence.judge(each.text());
                  calibration.addSound(genre, whole);
                  calibration.addReference(whole);
                  // A genre of few documents counts as much as any other.
                  for (int more = 1;
                      more < REFERENCES_PER_GENRE / texts.size() && whole.score().isDefined();
                      more++) {
                    calibration.addReference(
                        whole.of(
                            SoundTexts.stretch(whole.analysis().size(), LONGEST_STRETCH, random)));
                  }
                }
              });
    }
    return calibration
        .applyTo(model)
        .withProvenance("data", GeneralCorpus.NAME)
        .withProvenance("texts", corpus.seen().size())
        .withProvenance("seed", Options.defaults().seed());
  }
}
