package org.textcoherence.training;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Preference;
import org.textcoherence.corpus.Damage;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.training.pairs.Pairing;
import org.textcoherence.training.pairs.Pairs;
import org.textcoherence.training.pairs.Pairs.Pair;

/** The features of a corpus's pairs. A text that can have no score has none. */
final class TrainingSet {
  private final Pairs<Optional<FeatureVector>> pairs;

  TrainingSet(Pipeline pipeline, Pairing pairing) {
    Interner<String> names = Interners.newStrongInterner();
    AtomicReference<String> someReason = new AtomicReference<>("");
    pairs =
        pairing.measure(
            "Extracting features",
            analysis -> {
              Optional<String> reason = pipeline.whyUndefined(analysis);
              // The least of the reasons is the same whichever thread comes first.
              reason.ifPresent(why -> someReason.accumulateAndGet(why, TrainingSet::leastReason));
              return reason.isPresent()
                  ? Optional.empty()
                  : Optional.of(sharingNames(pipeline.features(analysis), names));
            });
    if (pairs.pairs().isEmpty()) {
      throw pairing.noPairs();
    }
    if (undefinedPairs() == pairs.pairs().size()) {
      throw new InvalidInputException(
          "The corpus yields no pair whose texts can be scored; in one, " + someReason.get());
    }
  }

  Pairs<Optional<FeatureVector>> pairs() {
    return pairs;
  }

  List<Damage> damages() {
    return pairs.pairs().stream().flatMap(pair -> pair.corruption().stream()).distinct().toList();
  }

  long undefinedPairs() {
    return pairs.pairs().stream().filter(pair -> !isDefined(pair)).count();
  }

  List<Preference> preferences(Predicate<Pair<?>> wanted) {
    return pairs.pairs().stream()
        .filter(pair -> isDefined(pair) && wanted.test(pair))
        .map(
            pair ->
                Preference.of(
                    pair.better().measure().orElseThrow(), pair.worse().measure().orElseThrow()))
        .toList();
  }

  private static boolean isDefined(Pair<Optional<FeatureVector>> pair) {
    return pair.better().measure().isPresent() && pair.worse().measure().isPresent();
  }

  private static String leastReason(String one, String other) {
    return one.isEmpty() || other.compareTo(one) < 0 ? other : one;
  }

  /** Otherwise each vector could hold its own copy of every name. */
  private static FeatureVector sharingNames(FeatureVector features, Interner<String> names) {
    FeatureVector.Builder shared = FeatureVector.builder();
    for (int i = 0; i < features.size(); i++) {
      shared.add(names.intern(features.name(i)), features.value(i));
    }
    return shared.build();
  }
}
