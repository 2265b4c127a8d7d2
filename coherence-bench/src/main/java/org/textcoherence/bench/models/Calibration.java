package org.textcoherence.bench.models;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.judging.Judgement;
import org.textcoherence.model.Model;
import org.textcoherence.model.Style;
import org.textcoherence.score.Score;

/**
 * Gives a model its thresholds and its percentiles, from sound texts of many genres and lengths.
 */
public final class Calibration {
  /**
   * The false positives that each kind of finding may have in 1,000 sentences, as a mean of the
   * genres.
   */
  private static final ImmutableMap<String, Double> BUDGETS =
      ImmutableMap.<String, Double>builder()
          .put("flow:links/weak-transition", 0.1)
          .put("flow:links/misplaced-sentence", 0.15)
          .put("focus:stray/unrelated-sentence", 0.45)
          .put("focus:shift/subject-change", 0.1)
          .put("focus:break/subject-change", 0.15)
          .put("focus:dwelling/paraphrase", 0.7)
          .put("focus:off-subject/off-subject", 0.2)
          .put("health:stuffing/stuffing", 1.0)
          .put("health:garbling/garbled-sentence", 0.2)
          .put("health:run-on/garbled-sentence", 0.1)
          .put("health:repetition/repetition", 0.7)
          .put("health:dangling/dangling-pronoun", 0.5)
          .put("neural:doubt/unrelated-sentence", 0.5)
          .put("neural:foreign/unrelated-sentence", 0.5)
          .put("neural:doubt/weak-transition", 0.2)
          .buildOrThrow();

  /** No genre may use more than so many times the budget. */
  private static final double WORST_GENRE = 2.5;

  /**
   * A reader counts false positives by the text too, so a short one counts as so many sentences.
   */
  private static final int SHORTEST_TEXT = 20;

  private final List<Score> scores = new ArrayList<>();
  private final List<FeatureVector> styles = new ArrayList<>();
  private final Multiset<String> sentences = HashMultiset.create();
  private final ListMultimap<String, Alarm> alarms = ArrayListMultimap.create();

  private record Alarm(String genre, double severity) {}

  /** Adds a text to the reference of the percentiles. */
  public void addReference(Judgement text) {
    if (text.score().isDefined()) {
      scores.add(text.score());
      styles.add(Style.of(text.analysis()));
    }
  }

  /** Takes whatever is found in a text for a false positive. */
  public void addSound(String genre, Judgement text) {
    sentences.add(genre, Math.max(SHORTEST_TEXT, text.analysis().size()));
    for (Evidence.Piece piece : text.evidence().pieces()) {
      piece
          .fault()
          .filter(unused -> text.cost(piece) > 0)
          .ifPresent(
              fault ->
                  alarms.put(
                      piece.feature() + "/" + fault.kind(), new Alarm(genre, fault.severity())));
    }
  }

  public Model applyTo(Model model) {
    FeatureVector.Builder thresholds = FeatureVector.builder();
    BUDGETS.forEach((kind, budget) -> thresholds.add(kind, threshold(alarms.get(kind), budget)));
    return model.withReference(scores, styles).withThresholds(thresholds.build());
  }

  /** Returns the severity of the first alarm, from the severest down, that is over the budget. */
  private double threshold(List<Alarm> all, double budget) {
    Map<String, Double> rates = new HashMap<>();
    double mean = 0;
    for (Alarm alarm :
        all.stream().sorted(Comparator.comparingDouble(each -> -each.severity)).toList()) {
      double rate = 1000.0 / sentences.count(alarm.genre);
      mean += rate / sentences.elementSet().size();
      if (rates.merge(alarm.genre, rate, Double::sum) > WORST_GENRE * budget + rate
          || mean > budget) {
        return Math.max(0, alarm.severity);
      }
    }
    return 0;
  }
}
