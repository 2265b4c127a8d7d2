package org.textcoherence.analysis.features.health;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.features.RmsLoss;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;

/** Looks for one kind of fault in a prepared document. */
@FunctionalInterface
interface HealthFeature {
  void addTo(Evidence.Builder evidence, SentenceOrder steps);

  /** A loss, which counts as none under 0, and its fault. */
  record Flaw(double loss, @Nullable Fault fault) {
    static Flaw of(double loss, Fault fault) {
      return new Flaw(loss, loss > 0 ? fault.withSeverity(loss) : null);
    }
  }

  /** Returns a check of each sentence by itself. */
  static HealthFeature ofEach(String feature, int sentences, IntFunction<Flaw> check) {
    List<Flaw> flaws = IntStream.range(0, sentences).mapToObj(check).toList();
    return (evidence, steps) -> {
      RmsLoss losses = new RmsLoss();
      for (int step = 0; step < steps.size(); step++) {
        Flaw flaw = flaws.get(steps.sentence(step));
        losses.add(Location.ofSentence(steps.place(step)), flaw.loss(), flaw.fault());
      }
      losses.addTo(evidence, feature, steps.size());
    };
  }
}
