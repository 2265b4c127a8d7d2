package org.textcoherence.bench.trust;

import java.util.stream.Stream;
import org.textcoherence.score.Score;

/** Counts outcomes. An undefined score is wrong on either side. */
public final class Shares {
  private static final double LOW_PERCENTILE = 10;

  private Shares() {}

  public static double percent(Stream<Boolean> outcomes) {
    return outcomes.mapToDouble(right -> right ? 100 : 0).average().orElseThrow();
  }

  public static boolean beats(Score better, Score worse) {
    return better.isDefined() && worse.isDefined() && better.value() > worse.value();
  }

  /** Returns the share under percentile 10. */
  static double low(Stream<Score> scores) {
    return percent(scores.map(score -> score.percentile().orElse(100) < LOW_PERCENTILE));
  }

  /** Returns the share at or above percentile 10. */
  static double notLow(Stream<Score> scores) {
    return percent(scores.map(score -> score.percentile().orElse(0) >= LOW_PERCENTILE));
  }
}
