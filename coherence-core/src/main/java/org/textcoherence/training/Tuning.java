package org.textcoherence.training;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.api.Settings;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.spi.Ranker;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.Pairing;
import org.textcoherence.training.pairs.Pairs.Pair;

/** Picks the grid's transition length and salience threshold by cross-validation. */
final class Tuning {
  private static final Logger LOG = LoggerFactory.getLogger(Trainer.class);
  private static final int FOLDS = 5;

  private Tuning() {}

  static Settings best(Pipeline pipeline, Pairing pairing, Ranker ranker, Options options) {
    List<Settings> candidates = candidates(pipeline.recipe());
    Settings best = candidates.get(0);
    double bestAccuracy = -1;
    for (Settings candidate : candidates) {
      try (Pipeline fresh = pipeline.withFeatureSettings(candidate);
          Pipeline fitted = fresh.fit(pairing.analyses(example -> true))) {
        double accuracy = heldOutAccuracy(new TrainingSet(fitted, pairing), ranker, options);
        LOG.info("{} orders {}% of held-out pairs", candidate, Math.round(1000 * accuracy) / 10.0);
        if (accuracy > bestAccuracy) {
          best = candidate;
          bestAccuracy = accuracy;
        }
      }
      options.progress().update("Tuning", candidates.indexOf(candidate) + 1, candidates.size());
    }
    return best;
  }

  /** Simpler candidates come first, and so win a tie. */
  private static List<Settings> candidates(Recipe recipe) {
    if (!recipe.features().contains("grid")) {
      throw new ConfigurationException(
          "Tuning picks settings of the extractor 'grid', which is not among " + recipe.features());
    }
    List<Settings> candidates = new ArrayList<>();
    for (int length = 2; length <= 4; length++) {
      for (int salience : List.of(0, 2, 3, 4)) {
        candidates.add(Settings.of("max-length", length).with("salience", salience));
      }
    }
    return candidates;
  }

  private static double heldOutAccuracy(TrainingSet set, Ranker ranker, Options options) {
    List<Integer> documents =
        set.pairs().items().stream()
            .map(item -> item.side().document())
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(documents, options.random(-1));
    long right = 0;
    long all = 0;
    for (List<Integer> fold : Lists.partition(documents, (documents.size() + FOLDS - 1) / FOLDS)) {
      Set<Integer> held = new HashSet<>(fold);
      Predicate<Pair<?>> isHeld =
          pair -> held.contains(pair.better().document()) || held.contains(pair.worse().document());
      List<Preference> training = set.preferences(isHeld.negate());
      if (!training.isEmpty()) {
        Scorer scorer = ranker.train(training, options.seed());
        for (Preference pair : set.preferences(isHeld)) {
          right += scorer.score(pair.better()) > scorer.score(pair.worse()) ? 1 : 0;
          all++;
        }
      }
    }
    if (all == 0) {
      throw new InvalidInputException(
          "The corpus has too few documents to hold any out. Add some, or train without tuning");
    }
    return (double) right / all;
  }
}
