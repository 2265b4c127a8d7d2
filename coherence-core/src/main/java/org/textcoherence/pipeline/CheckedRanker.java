package org.textcoherence.pipeline;

import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.spi.Ranker;

/** Names a ranker when it fails, or when one of its scorers does. */
final class CheckedRanker implements Ranker {
  private final Guarded<Ranker> ranker;

  CheckedRanker(Guarded<Ranker> ranker) {
    this.ranker = ranker;
  }

  @Override
  public Scorer train(List<Preference> pairs, long seed) {
    return checked(ranker.call(stage -> stage.train(pairs, seed)));
  }

  @Override
  public Scorer restore(byte[] payload) {
    return checked(ranker.call(stage -> stage.restore(payload)));
  }

  @Override
  public void close() {
    ranker.close();
  }

  private Scorer checked(Scorer scorer) {
    return scorer instanceof LinearModel ? scorer : new CheckedScorer(scorer);
  }

  private final class CheckedScorer implements Scorer {
    private static final double TOLERANCE = 1e-6;

    private final Scorer scorer;

    CheckedScorer(Scorer scorer) {
      this.scorer = scorer;
    }

    @Override
    public double score(FeatureVector features) {
      double score = Guarded.attempt(ranker.label(), () -> scorer.score(features));
      if (!Double.isFinite(score)) {
        throw ranker.broke("it gave the score " + score);
      }
      return score;
    }

    @Override
    public FeatureVector contributions(FeatureVector features) {
      FeatureVector parts = Guarded.attempt(ranker.label(), () -> scorer.contributions(features));
      double sum = IntStream.range(0, parts.size()).mapToDouble(parts::value).sum();
      double score = score(features);
      if (Math.abs(sum - score) > TOLERANCE * Math.max(1, Math.abs(score))) {
        throw ranker.broke("its contributions add up to " + sum + ", not to the score " + score);
      }
      return parts;
    }

    @Override
    public byte[] payload() {
      return Guarded.attempt(ranker.label(), scorer::payload);
    }
  }
}
