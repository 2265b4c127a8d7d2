package org.textcoherence.pipeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.textcoherence.api.Analysis;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;

/** The sum of several extractors' scores of pairs. */
record JointPairScores(Map<Guarded<?>, PairScores> parts) implements PairScores {
  static Optional<PairScores> of(Analysis analysis, List<Guarded<FeatureExtractor>> extractors) {
    Map<Guarded<?>, PairScores> all = new LinkedHashMap<>();
    for (Guarded<FeatureExtractor> each : extractors) {
      each.call(stage -> stage.pairScores(analysis)).ifPresent(scores -> all.put(each, scores));
    }
    return all.isEmpty() ? Optional.empty() : Optional.of(new JointPairScores(all));
  }

  @Override
  public double precedes(int first, int second) {
    return sum(scores -> scores.precedes(first, second));
  }

  @Override
  public double adjoins(int first, int second) {
    return sum(scores -> scores.adjoins(first, second));
  }

  @Override
  public double opens(int sentence) {
    return sum(scores -> scores.opens(sentence));
  }

  private double sum(ToDoubleFunction<PairScores> score) {
    double sum = 0;
    for (Map.Entry<Guarded<?>, PairScores> part : parts.entrySet()) {
      double own = part.getKey().call(unused -> score.applyAsDouble(part.getValue()));
      if (!Double.isFinite(own)) {
        throw part.getKey().broke("it gave a pair the score " + own);
      }
      sum += own;
    }
    return sum;
  }
}
