package org.textcoherence.training;

import com.google.common.base.Joiner;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Damage;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.Pairs.Pair;

/** How a model does on documents that neither its extractors nor its ranker have seen. */
final class HeldOut {
  private static final Logger LOG = LoggerFactory.getLogger(Trainer.class);
  private static final int FEWEST_DOCUMENTS = 10;
  private static final int ONE_IN = 5;
  private static final int MOST_DOCUMENTS = 1200;
  private static final double NEAR_CHANCE = 0.65;

  private final Set<Integer> examples = new HashSet<>();
  private int documents;

  /** Draws a fifth of the documents. Texts of one group stay together if there are many groups. */
  HeldOut(Corpus corpus, Options options) {
    Map<String, List<Integer>> byGroup = new LinkedHashMap<>();
    Map<String, List<Integer>> byId = new LinkedHashMap<>();
    try (Stream<Example> all = corpus.examples()) {
      int index = 0;
      for (Iterator<Example> each = all.iterator(); each.hasNext(); index++) {
        Example example = each.next();
        byGroup.computeIfAbsent(example.group().orElse(""), unused -> new ArrayList<>()).add(index);
        byId.computeIfAbsent(example.id(), unused -> new ArrayList<>()).add(index);
      }
    }
    Map<String, List<Integer>> byUnit =
        byGroup.size() >= FEWEST_DOCUMENTS && !byGroup.containsKey("") ? byGroup : byId;
    if (byUnit.size() >= FEWEST_DOCUMENTS) {
      List<List<Integer>> units = new ArrayList<>(byUnit.values());
      Collections.shuffle(units, options.random(-2));
      documents = Math.min(MOST_DOCUMENTS, units.size() / ONE_IN);
      units.subList(0, documents).forEach(examples::addAll);
    }
  }

  boolean isEmpty() {
    return examples.isEmpty();
  }

  boolean holds(int example) {
    return examples.contains(example);
  }

  /** Returns whether a pair may be learnt from. */
  boolean spares(Pair<?> pair) {
    return !holds(pair.better().document()) && !holds(pair.worse().document());
  }

  /** Returns the model with a scorer's accuracy in its provenance, and warns if that is poor. */
  Model report(Model model, TrainingSet set, Scorer scorer) {
    Predicate<Pair<?>> isHeld =
        pair -> holds(pair.better().document()) && holds(pair.worse().document());
    List<Preference> all = set.preferences(isHeld);
    if (all.isEmpty()) {
      return model;
    }
    Map<String, Double> byDamage = new TreeMap<>();
    for (Damage damage : set.damages()) {
      List<Preference> own =
          set.preferences(isHeld.and(pair -> pair.corruption().equals(Optional.of(damage))));
      if (!own.isEmpty()) {
        byDamage.put(damage.id(), accuracy(scorer, own));
      }
    }
    double accuracy = accuracy(scorer, all);
    // Easy damages, such as a doubled sentence, can hide that order was not learnt.
    double ofShuffles = byDamage.getOrDefault(Corruption.SHUFFLE.id(), 1.0);
    if (Math.min(accuracy, ofShuffles) < NEAR_CHANCE) {
      LOG.warn(
          "The model is near chance, which is 50%: it gets {} of held-out {} right. Train on more"
              + " texts, or on whole ones, or with the preset 'general'",
          percent(Math.min(accuracy, ofShuffles)), ofShuffles < accuracy ? "shuffles" : "pairs");
    }
    Model reported =
        model.withProvenance(
            "held-out accuracy",
            percent(accuracy) + " of " + all.size() + " pairs from " + documents + " documents");
    String each =
        Joiner.on(", ")
            .withKeyValueSeparator(" ")
            .join(Maps.transformValues(byDamage, HeldOut::percent));
    return byDamage.size() > 1 ? reported.withProvenance("held-out by damage", each) : reported;
  }

  private static double accuracy(Scorer scorer, List<Preference> pairs) {
    return (double)
            pairs.stream()
                .filter(pair -> scorer.score(pair.better()) > scorer.score(pair.worse()))
                .count()
        / pairs.size();
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
