package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.SEED;
import static org.textcoherence.testkit.Laws.require;
import static org.textcoherence.testkit.Laws.requireClose;
import static org.textcoherence.testkit.Laws.requireEqual;
import static org.textcoherence.testkit.Laws.returning;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RankerProvider;

/**
 * The laws of a {@link Ranker}. It learns an obvious preference and refuses to learn from nothing.
 * Its scorer gives finite scores, even for unseen features, and contributions that add up to them.
 * The scorer's payload brings it back.
 */
public abstract class RankerContract extends StageContract<Ranker> {
  private static final long TRAINING_SEED = 7;

  /** For the subclass that names a provider. */
  protected RankerContract() {
    super(Ranker.class, RankerProvider.class);
  }

  @Override
  final Arbitrary<Call<Ranker>> calls() {
    return easyPairs()
        .map(pairs -> new Call<>(pairs, stage -> scores(stage.train(pairs, TRAINING_SEED), pairs)));
  }

  /** Pairs whose texts differ only in a feature that marks the better and one for the worse. */
  @Provide
  Arbitrary<List<Preference>> easyPairs() {
    return Generators.featureVectors()
        .map(
            shared ->
                Preference.of(
                    shared.plus(FeatureVector.of("test:good", 5)),
                    shared.plus(FeatureVector.of("test:bad", 5))))
        .list()
        .ofMinSize(20)
        .ofMaxSize(30);
  }

  @Property(seed = SEED)
  void learnsAnObviousPreference(@ForAll("easyPairs") List<Preference> pairs) {
    Scorer scorer = train(pairs);
    for (Preference pair : pairs) {
      require(
          scorer.score(pair.better()) > scorer.score(pair.worse()),
          "Give better() a higher score than worse(): one feature tells them apart.",
          pair);
    }
  }

  @Example
  void refusesToLearnFromNothing() {
    String fix = "Throw InvalidInputException when there are no pairs.";
    require(returning(this::refusesNoPairs, fix), fix, "a scorer");
  }

  @Property(seed = SEED)
  void scoresAreFinite(@ForAll("easyPairs") List<Preference> pairs) {
    String fix = "Give a finite score to any vector: also an empty one, or unseen features.";
    Scorer scorer = train(pairs);
    List<Double> scores = returning(() -> scores(scorer, pairs), fix);
    require(scores.stream().allMatch(Double::isFinite), fix, scores);
  }

  @Property(seed = SEED)
  void contributionsAddUpToTheScore(@ForAll("easyPairs") List<Preference> pairs) {
    Scorer scorer = train(pairs);
    for (FeatureVector features : probes(pairs)) {
      requireClose(
          scorer.score(features),
          scorer.contributions(features).asMap().values().stream().mapToDouble(v -> v).sum(),
          "Make contributions() add up to score(). Give a bias or a remainder a part of its own.");
    }
  }

  @Property(seed = SEED)
  void aPayloadRestoresItsScorer(@ForAll("easyPairs") List<Preference> pairs) {
    String fix = "Make the ranker's restore() read all that the scorer's payload() writes.";
    Scorer scorer = train(pairs);
    Scorer restored = returning(() -> stage().restore(scorer.payload()), fix);
    requireEqual(scores(scorer, pairs), scores(restored, pairs), fix);
  }

  @Property(seed = SEED, tries = 2, shrinking = ShrinkingMode.OFF)
  void refusesADamagedPayloadClearly(@ForAll("easyPairs") List<Preference> pairs) {
    Payloads.requireClearRefusals(train(pairs).payload(), stage()::restore);
  }

  private boolean refusesNoPairs() {
    try {
      train(List.of());
      return false;
    } catch (InvalidInputException refusal) {
      return true;
    }
  }

  private Scorer train(List<Preference> pairs) {
    return stage().train(pairs, TRAINING_SEED);
  }

  private static List<Double> scores(Scorer scorer, List<Preference> pairs) {
    return probes(pairs).stream().map(scorer::score).toList();
  }

  private static List<FeatureVector> probes(List<Preference> pairs) {
    return Stream.concat(
            Stream.of(FeatureVector.empty(), FeatureVector.of("test:unseen", 3)),
            pairs.stream().flatMap(pair -> Stream.of(pair.better(), pair.worse())))
        .toList();
  }
}
