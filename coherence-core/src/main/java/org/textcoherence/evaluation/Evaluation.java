package org.textcoherence.evaluation;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Damage;
import org.textcoherence.evaluation.Correlation.Coefficient;
import org.textcoherence.evaluation.Correlation.Point;
import org.textcoherence.score.Score;
import org.textcoherence.training.pairs.Pairs;
import org.textcoherence.training.pairs.Pairs.Item;
import org.textcoherence.training.pairs.Pairs.Pair;

/**
 * How one model did on one corpus. A tie counts as wrong, and so does a pair with an undefined
 * score. Correlations leave out the texts whose score is undefined.
 */
public final class Evaluation {
  private final Pairs<Score> scored;

  Evaluation(Pairs<Score> scored) {
    this.scored = scored;
  }

  /** Returns the number of texts, where each passage of a long text counts as one. */
  public int texts() {
    return scored.items().size();
  }

  /** Returns the number of texts whose score is undefined. */
  public int undefined() {
    return (int) scored.items().stream().filter(i -> !i.side().measure().isDefined()).count();
  }

  /** Returns the number of pairs. */
  public int pairs() {
    return scored.pairs().size();
  }

  /** Returns where the pairs came from, in words. */
  public String pairsFrom() {
    return scored.source();
  }

  /** Returns the number of pairs whose better text scores higher. */
  public int correct() {
    return (int) scored.pairs().stream().filter(Evaluation::isRight).count();
  }

  /** Returns the share of pairs that are {@link #correct()}, unless there are no pairs. */
  public Optional<Estimate> accuracy() {
    return Accuracy.of(scored.pairs(), Evaluation::isRight);
  }

  /** Returns the accuracy on the pairs of one damage, if it made any. */
  public Optional<Estimate> accuracy(Damage damage) {
    return Accuracy.of(
        scored.pairs().stream().filter(p -> p.corruption().equals(Optional.of(damage))).toList(),
        Evaluation::isRight);
  }

  /** Returns the accuracy of preferring more sentences, if the texts of any pair differ in that. */
  public Optional<Estimate> lengthBaseline() {
    return scored.pairs().stream().allMatch(p -> p.better().sentences() == p.worse().sentences())
        ? Optional.empty()
        : Accuracy.of(scored.pairs(), p -> p.better().sentences() > p.worse().sentences());
  }

  /** Returns the correlation with the ratings over all texts, if both scores and ratings vary. */
  public Optional<Correlation> correlation() {
    return Correlation.overall(groups().stream().flatMap(List::stream).toList());
  }

  /** Returns the mean of the correlations within each group, if there are several groups. */
  public Optional<Correlation> correlationPerGroup() {
    Collection<List<Point>> groups = groups();
    return groups.size() < 2 ? Optional.empty() : Correlation.meanOf(groups);
  }

  /**
   * Returns the mean Pearson correlation of each rater with the mean of the others, if there are
   * several raters. It is the ceiling for a model on these ratings.
   */
  public OptionalDouble raterAgreement() {
    List<List<Double>> ratings =
        scored.items().stream().map(Item::ratings).filter(all -> all.size() > 1).toList();
    int raters = ratings.stream().mapToInt(List::size).max().orElse(0);
    return IntStream.range(0, raters)
        .mapToDouble(rater -> Coefficient.PEARSON.of(againstOthers(ratings, rater)))
        .filter(r -> !Double.isNaN(r))
        .average();
  }

  /**
   * Compares this model with another by document. One wins a document if it gets more of its pairs
   * right. Where pairs join different documents, a seeded sample is taken in which each occurs
   * once.
   *
   * @throws InvalidInputException unless both were evaluated on the same pairs
   */
  public SignTest signTest(Evaluation other) {
    int[] leads = leadsOver(other);
    Map<List<Integer>, Integer> byDocuments = new LinkedHashMap<>();
    for (int i = 0; i < leads.length; i++) {
      Pair<Score> pair = scored.pairs().get(i);
      byDocuments.merge(
          List.of(pair.better().document(), pair.worse().document()), leads[i], Integer::sum);
    }
    List<List<Integer>> candidates = new ArrayList<>(byDocuments.keySet());
    Collections.shuffle(candidates, new Random(1));
    Set<Integer> counted = new HashSet<>();
    List<Integer> independent = new ArrayList<>();
    for (List<Integer> documents : candidates) {
      if (documents.stream().noneMatch(counted::contains)) {
        counted.addAll(documents);
        independent.add(byDocuments.getOrDefault(documents, 0));
      }
    }
    return SignTest.of(independent);
  }

  /**
   * Compares this model with another by pair, as the papers did. That overstates significance where
   * a document has many pairs, so use it only to reproduce them.
   *
   * @throws InvalidInputException unless both were evaluated on the same pairs
   */
  public SignTest signTestByPair(Evaluation other) {
    return SignTest.of(Ints.asList(leadsOver(other)));
  }

  /** Returns 1 for each pair that only this model gets right, and -1 if only the other does. */
  private int[] leadsOver(Evaluation other) {
    if (!identities().equals(other.identities())) {
      throw new InvalidInputException(
          "A sign test needs the same pairs for both models. Use one corpus and seed, and one"
              + " parser or texts that are already split into sentences");
    }
    return IntStream.range(0, pairs())
        .map(
            i ->
                Boolean.compare(
                    isRight(scored.pairs().get(i)), isRight(other.scored.pairs().get(i))))
        .toArray();
  }

  @Override
  public String toString() {
    return correct()
        + " of "
        + pairs()
        + " pairs are right"
        + accuracy().map(share -> ": " + share).orElse("")
        + correlation().map(all -> "; " + all).orElse("");
  }

  private static boolean isRight(Pair<Score> pair) {
    Score better = pair.better().measure();
    Score worse = pair.worse().measure();
    return better.isDefined() && worse.isDefined() && better.value() > worse.value();
  }

  private List<List<Integer>> identities() {
    return scored.pairs().stream()
        .map(pair -> List.of(pair.better().document(), pair.worse().document(), pair.key()))
        .toList();
  }

  private Collection<List<Point>> groups() {
    Map<String, List<Point>> groups = new LinkedHashMap<>();
    for (Item<Score> item : scored.items()) {
      Score score = item.side().measure();
      if (score.isDefined() && item.rating().isPresent()) {
        groups
            .computeIfAbsent(item.group(), unused -> new ArrayList<>())
            .add(new Point(score.value(), item.rating().getAsDouble()));
      }
    }
    return groups.values();
  }

  private static List<Point> againstOthers(List<List<Double>> ratings, int rater) {
    List<Point> points = new ArrayList<>();
    for (List<Double> all : ratings) {
      if (rater < all.size()) {
        double others = all.stream().mapToDouble(Double::doubleValue).sum() - all.get(rater);
        points.add(new Point(all.get(rater), others / (all.size() - 1)));
      }
    }
    return points;
  }
}
