package org.textcoherence.training;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.api.Settings;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.score.Score;
import org.textcoherence.spi.ProgressListener;
import org.textcoherence.spi.Ranker;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.Pairing;
import org.textcoherence.training.pairs.Pairs.Item;
import org.textcoherence.training.pairs.Pairs.Pair;

/**
 * Trains models on a pipeline. Immutable. The same corpus and seed give the same model on any
 * number of threads. Texts are streamed, and only their features are kept.
 */
public final class Trainer {
  private static final Logger LOG = LoggerFactory.getLogger(Trainer.class);

  private final Pipeline pipeline;
  private final Options options;
  private final boolean tune;

  private Trainer(Pipeline pipeline, Options options, boolean tune) {
    this.pipeline = pipeline;
    this.options = options;
    this.tune = tune;
  }

  /** Returns a trainer with seed 1 that uses all cores. */
  public static Trainer of(Pipeline pipeline) {
    return new Trainer(requireNonNull(pipeline, "pipeline"), Options.defaults(), false);
  }

  /** Returns this trainer with another seed for the corruptions and the ranker. */
  public Trainer withSeed(long seed) {
    return new Trainer(pipeline, options.withSeed(seed), tune);
  }

  /** Returns this trainer with another number of threads. */
  public Trainer withThreads(int threads) {
    return new Trainer(pipeline, options.withThreads(threads), tune);
  }

  /** Returns this trainer with a listener to its progress. */
  public Trainer withProgress(ProgressListener progress) {
    return new Trainer(pipeline, options.withProgress(progress), tune);
  }

  /**
   * Returns a trainer that first picks the grid's {@code max-length} and {@code salience}, by
   * holding out each fifth of the training documents in turn.
   */
  public Trainer withTuning(boolean on) {
    return new Trainer(pipeline, options, on);
  }

  /**
   * Returns a trainer that carries the chains of the original order into each permutation, as the
   * papers did. That leaks the answer, so use it only to reproduce them.
   */
  public Trainer withOracleCoreference(boolean on) {
    return new Trainer(pipeline, options.withOracle(on), tune);
  }

  /**
   * Trains a model. Where it has no labels and names no damages, a pipeline of one extractor learns
   * from shuffles, as in the papers, that of the preset {@code general} from all damages to
   * passages of the texts, and any other from all corruptions.
   *
   * <p>With ten documents or more, a trial model first learns without a fifth of them. Its accuracy
   * on those is the provenance's {@code held-out accuracy}, and a warning is logged if it is near
   * chance. The model that is returned learns from all documents, except under the preset {@code
   * general}, whose percentiles come from those that were held out.
   *
   * @throws InvalidInputException if the corpus yields no pair, or is too small for its preset
   */
  public Model train(Corpus corpus) {
    try (Ranker ranker = pipeline.ranker()) {
      boolean general = GeneralRecipe.isIn(pipeline.recipe()) && Pairing.comesFromDamage(corpus);
      Model model = general ? onPassages(corpus, ranker) : onWholeTexts(corpus, ranker);
      model = model.withProvenance("data", corpus.name()).withProvenance("seed", options.seed());
      return options.oracle() ? model.withProvenance("coreference", "oracle") : model;
    }
  }

  private Model onWholeTexts(Corpus corpus, Ranker ranker) {
    boolean single = pipeline.recipe().features().size() == 1;
    List<Corruption> mix = single ? List.of(Corruption.SHUFFLE) : List.of(Corruption.values());
    Pairing pairing = new Pairing(corpus, pipeline, options, mix);
    Settings settings = tune ? Tuning.best(pipeline, pairing, ranker, options) : Settings.none();
    try (Pipeline fresh = pipeline.withFeatureSettings(settings);
        Pipeline fitted = fresh.fit(pairing.analyses(example -> true))) {
      TrainingSet set = new TrainingSet(fitted, pairing);
      Model model = learn(set, pair -> true, fitted.recipe(), ranker);
      model = tune ? model.withProvenance("tuned", settings) : model;
      HeldOut held = new HeldOut(corpus, options);
      if (held.isEmpty()) {
        return model;
      }
      try (Pipeline trial = fresh.fit(pairing.analyses(example -> !held.holds(example)))) {
        // The features are extracted again only if an extractor learnt from what is held out.
        TrainingSet ofTrial =
            learntAlike(fitted.recipe(), trial.recipe()) ? set : new TrainingSet(trial, pairing);
        List<Preference> rest = ofTrial.preferences(held::spares);
        boolean teaches = rest.stream().anyMatch(pair -> !pair.better().equals(pair.worse()));
        return teaches ? held.report(model, ofTrial, ranker.train(rest, options.seed())) : model;
      }
    }
  }

  /** The held-out documents stay out, since a model rates those that it has seen too highly. */
  private Model onPassages(Corpus corpus, Ranker ranker) {
    if (tune) {
      throw new ConfigurationException(
          "Tuning picks settings of the extractor 'grid', and the preset 'general' has none. Leave it out");
    }
    Corpus passages = GeneralRecipe.passages(corpus, pipeline, options);
    Pairing pairing = new Pairing(passages, pipeline, options, GeneralRecipe.damages(pipeline));
    HeldOut held = new HeldOut(passages, options);
    Model bundled = Model.bundled("general");
    try (Pipeline fresh = pipeline.withFeatureSettings(Settings.none());
        Pipeline start = fresh.startingFrom(bundled.recipe());
        Pipeline fitted = start.fit(pairing.analyses(example -> !held.holds(example)))) {
      TrainingSet set = new TrainingSet(fitted, pairing);
      Model model = learn(set, held::spares, fitted.recipe(), ranker);
      Scorer scorer = model.scorer().orElseThrow();
      return held.report(model, set, scorer)
          .withThresholds(bundled.thresholds())
          .withReference(GeneralRecipe.reference(passages, held, fitted, scorer));
    }
  }

  private static boolean learntAlike(Recipe one, Recipe other) {
    return one.features().stream()
        .allMatch(
            id -> Arrays.equals(one.payload(id).orElseThrow(), other.payload(id).orElseThrow()));
  }

  private Model learn(TrainingSet set, Predicate<Pair<?>> wanted, Recipe recipe, Ranker ranker) {
    List<Preference> preferences = set.preferences(wanted);
    if (set.undefinedPairs() > 0) {
      LOG.warn("Skipped {} pairs in which a text cannot be scored", set.undefinedPairs());
    }
    options.progress().update("Learning", 0, 1);
    Scorer scorer = ranker.train(preferences, options.seed());
    options.progress().update("Learning", 1, 1);
    List<Score> reference = new ArrayList<>();
    for (Item<Optional<FeatureVector>> item : set.pairs().items()) {
      item.side()
          .measure()
          .ifPresent(f -> reference.add(Score.of(scorer.score(f), item.side().sentences())));
    }
    return Model.of(recipe, scorer)
        .withReference(reference)
        .withProvenance("texts", reference.size())
        .withProvenance("pairs", preferences.size())
        .withProvenance("pairs from", set.pairs().source());
  }
}
