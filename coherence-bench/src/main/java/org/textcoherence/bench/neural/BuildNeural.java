package org.textcoherence.bench.neural;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.neural.internal.hub.Repository;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Pairs.Pair;

/**
 * Trains the model {@code neural} into the sources of coherence-neural. Arguments: DATA. It holds
 * what the extractors of {@code general} learnt, so run it again whenever that model changes.
 */
public final class BuildNeural {
  /** So many of SummEval's sampled articles are trained on, and the others report. */
  static final int TRAINING_ARTICLES = 10;

  private static final String FILE =
      "coherence-neural/src/main/resources/org/textcoherence/neural/neural.model";
  private static final String OWN = "neural";
  private static final int DAMAGED_PER_GENRE = 16;
  private static final int REFERENCE_PER_GENRE = 32;

  /** How much say each source has. These are chosen on the development sets. */
  private static final ImmutableMap<Corruption, Double> DAMAGES =
      ImmutableMap.of(Corruption.SHUFFLE, 0.25, Corruption.SWAP, 2.0, Corruption.INSERT, 3.0);

  private static final double SUMMARIES = 2;
  private static final double DRAFTS = 4;

  /** A pool keeps so much of its weight in {@code general}, so that its faults are still found. */
  private static final double LEAST_SHARE = 0.005;

  /** Ratings that are closer than this make no pair. */
  private static final double CLEAR_LEAD = 0.5;

  private final DataFolder data;
  private final Pipeline pipeline;
  private final Batches batches;
  private final FeatureVector general;
  private final List<FeatureVector> seen = new ArrayList<>();

  private BuildNeural(DataFolder data, Pipeline pipeline, Model general) {
    this.data = data;
    this.pipeline = pipeline;
    this.batches = new Batches(pipeline);
    this.general = ((LinearModel) general.scorer().orElseThrow()).weights();
  }

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Model general = Model.bundled("general");
    List<String> features = new ArrayList<>(general.recipe().features());
    features.add(OWN);
    Recipe recipe = general.recipe().toBuilder().features(features).build();
    try (Pipeline pipeline = Pipeline.builder().recipe(recipe).build()) {
      Model model = new BuildNeural(data, pipeline, general).train();
      model.save(Path.of(System.getProperty("coherence.root", "."), FILE));
      System.out.println(((LinearModel) model.scorer().orElseThrow()).weights());
    }
  }

  private Model train() {
    List<Mix.Source> sources = new ArrayList<>();
    List<Pair<Analysis>> damaged =
        Damaged.pairs(ShortPassages.read(data, DAMAGED_PER_GENRE, pipeline), 1, pipeline);
    // Read in their own order first, in which a text's copies share a batch.
    batches.preferences(damaged);
    DAMAGES.forEach(
        (kind, say) ->
            sources.add(
                new Mix.Source(say, pooled(batches.preferences(Damaged.of(kind, damaged))))));
    sources.add(new Mix.Source(SUMMARIES, summaries()));
    List<List<Preference>> requests = drafts();
    printDraftsCrossValidated(sources, requests);
    sources.add(new Mix.Source(DRAFTS, requests.stream().flatMap(List::stream).toList()));
    LinearModel scorer = LinearModel.of(unpooled(Mix.fit(sources, seen)));
    return Model.of(recipe(), scorer)
        .withReference(reference(scorer))
        .withProvenance("description", "Reads meaning with a small language model; slow")
        .withProvenance("data", "The prose of 'general', SummEval and model-written drafts")
        .withProvenance("pairs", sources.stream().mapToInt(each -> each.pairs().size()).sum())
        .withProvenance("seed", 1);
  }

  /** Fitting the whole pipeline would make the extractors of {@code general} learn anew. */
  private Recipe recipe() {
    byte[] checksum =
        requireNonNull(Repository.DEFAULT.checksums().get(LanguageModel.WEIGHTS))
            .getBytes(US_ASCII);
    return pipeline.recipe().toBuilder().payload(OWN, checksum, 1).build();
  }

  private List<Preference> summaries() {
    List<Preference> pairs = new ArrayList<>();
    for (List<Example> article :
        Samples.of(
            Samples.groups(data.examples("rated/summeval-dev.jsonl"), Example::group),
            TRAINING_ARTICLES)) {
      pairs.addAll(preferences(article));
    }
    return pairs;
  }

  private List<List<Preference>> drafts() {
    List<Example> drafts = new ArrayList<>();
    for (JsonNode record : data.records("rated/drafts-dev.jsonl")) {
      drafts.add(
          Example.builder(record.get("id").asText(), Text.ofMarkdown(record.get("text").asText()))
              .group(record.get("group").asText())
              .rating(record.get("kind").asText().equals("sound") ? 1 : 0)
              .build());
    }
    return Samples.groups(drafts, Example::group).stream().map(this::preferences).toList();
  }

  private List<Preference> preferences(List<Example> group) {
    List<Example> defined =
        group.stream().filter(each -> pipeline.whyUndefined(analyze(each)).isEmpty()).toList();
    List<FeatureVector> features = batches.features(Lists.transform(defined, this::analyze));
    List<Preference> pairs = new ArrayList<>();
    for (int i = 0; i < defined.size(); i++) {
      for (int j = 0; j < defined.size(); j++) {
        if (defined.get(i).rating().orElseThrow()
            > defined.get(j).rating().orElseThrow() + CLEAR_LEAD) {
          pairs.add(Preference.of(pooled(features.get(i)), pooled(features.get(j))));
        }
      }
    }
    features.forEach(each -> seen.add(pooled(each)));
    return pairs;
  }

  private void printDraftsCrossValidated(List<Mix.Source> others, List<List<Preference>> requests) {
    int folds = 5;
    long right = 0;
    for (int fold = 0; fold < folds; fold++) {
      List<Preference> training = new ArrayList<>();
      List<Preference> held = new ArrayList<>();
      for (int i = 0; i < requests.size(); i++) {
        (i % folds == fold ? held : training).addAll(requests.get(i));
      }
      List<Mix.Source> sources = new ArrayList<>(others);
      sources.add(new Mix.Source(DRAFTS, training));
      LinearModel mix = LinearModel.of(Mix.fit(sources, seen));
      right +=
          held.stream().filter(pair -> mix.score(pair.better()) > mix.score(pair.worse())).count();
    }
    System.out.printf(
        Locale.ROOT,
        "Sound drafts win, with the mix cross-validated by request: %.1f%n",
        100.0 * right / requests.stream().mapToInt(List::size).sum());
  }

  private List<Score> reference(LinearModel scorer) {
    List<Analysis> texts =
        ShortPassages.read(data, REFERENCE_PER_GENRE, pipeline).stream()
            .map(this::analyze)
            .toList();
    List<FeatureVector> features = batches.features(texts);
    return IntStream.range(0, texts.size())
        .mapToObj(i -> Score.of(scorer.score(features.get(i)), texts.get(i).document().size()))
        .toList();
  }

  private List<Preference> pooled(List<Preference> pairs) {
    List<Preference> pooled =
        pairs.stream()
            .map(pair -> Preference.of(pooled(pair.better()), pooled(pair.worse())))
            .toList();
    pooled.forEach(pair -> seen.addAll(List.of(pair.better(), pair.worse())));
    return pooled;
  }

  /** The features of {@code general} keep their weights within a pool, which counts as one. */
  private FeatureVector pooled(FeatureVector features) {
    FeatureVector.Builder pooled = FeatureVector.builder();
    features
        .asMap()
        .forEach(
            (name, value) ->
                pooled.add(pool(name), name.startsWith(OWN) ? value : value * general.get(name)));
    return pooled.build();
  }

  private FeatureVector unpooled(FeatureVector mix) {
    FeatureVector.Builder weights = FeatureVector.builder();
    general
        .asMap()
        .forEach(
            (name, weight) ->
                weights.add(name, weight * Math.max(LEAST_SHARE, mix.get(pool(name)))));
    mix.asMap().forEach((name, weight) -> weights.add(name, name.startsWith(OWN) ? weight : 0));
    return weights.build();
  }

  private static String pool(String feature) {
    return switch (feature) {
      // A language model loves repetition and sees breaks itself, so these need weights apart.
      case "focus:dwelling", "health:monotony", "health:repetition" -> "repetition";
      case "focus:break", "focus:shift" -> "breaks";
      case "focus:length" -> "length";
      // No pair here has a context, so this goes with the other grave faults.
      case "focus:off-subject" -> "health";
      default -> feature.startsWith(OWN) ? feature : feature.substring(0, feature.indexOf(':'));
    };
  }

  private Analysis analyze(Example example) {
    return pipeline.analyze(example.text());
  }
}
