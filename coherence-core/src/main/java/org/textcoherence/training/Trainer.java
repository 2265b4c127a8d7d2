package org.textcoherence.training;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.api.Settings;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Progress;
import org.textcoherence.model.Model;
import org.textcoherence.pairing.Options;
import org.textcoherence.pairing.Pairing;
import org.textcoherence.pairing.Pairs.Item;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.score.Score;
import org.textcoherence.spi.Ranker;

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
  public Trainer withProgress(Progress progress) {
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
   * Trains a model. Where the corpus has no labels and names no corruptions, a pipeline of one
   * extractor learns from shuffles, as in the papers, and any other from all corruptions.
   *
   * @throws InvalidInputException if the corpus yields no pair
   */
  public Model train(Corpus corpus) {
    try (Ranker ranker = pipeline.ranker()) {
      boolean single = pipeline.recipe().features().size() == 1;
      List<Corruption> mix = single ? List.of(Corruption.SHUFFLE) : List.of(Corruption.values());
      Pairing pairing = new Pairing(corpus, pipeline, options, mix);
      Settings settings = tune ? Tuning.best(pipeline, pairing, ranker, options) : Settings.none();
      try (Pipeline fresh = pipeline.withFeatureSettings(settings);
          Pipeline fitted = fresh.fit(pairing.analyses())) {
        Model model = learn(new TrainingSet(fitted, pairing), fitted.recipe(), ranker);
        model = model.withProvenance("data", corpus.name()).withProvenance("seed", options.seed());
        model = tune ? model.withProvenance("tuned", settings) : model;
        return options.oracle() ? model.withProvenance("coreference", "oracle") : model;
      }
    }
  }

  private Model learn(TrainingSet set, Recipe recipe, Ranker ranker) {
    List<Preference> preferences = set.preferences(pair -> true);
    if (set.undefinedPairs() > 0) {
      LOG.warn("{} pairs are left out, as a text of each can have no score", set.undefinedPairs());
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
