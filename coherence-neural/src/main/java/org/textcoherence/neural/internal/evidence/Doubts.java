package org.textcoherence.neural.internal.evidence;

import java.util.Arrays;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Placement;

/** What gains and the probe share: which sentences may be doubted, and how doubts add up. */
final class Doubts {
  static final Fault UNRELATED =
      Fault.of("unrelated-sentence", "does not follow from what came before");

  /** A greeting or a "Yes." fits anywhere, and is no fault. */
  static final int FEWEST_TOKENS = 8;

  private Doubts() {}

  /** After a heading, code or a speaker's name, and in a list, a sentence need not follow on. */
  static boolean isExcused(Placement placement) {
    return placement.startsAfresh() || placement.inList();
  }

  /**
   * Returns each sentence's part of the root mean square of the softplus of these log-odds. A plain
   * mean would hide one break in a long text.
   */
  static double[] parts(double[] logOdds) {
    double[] squares = Arrays.stream(logOdds).map(Doubts::softplus).map(x -> x * x).toArray();
    double scale = Math.sqrt(Arrays.stream(squares).sum() * squares.length);
    return Arrays.stream(squares).map(square -> square > 0 ? square / scale : 0).toArray();
  }

  private static double softplus(double x) {
    return Math.max(x, 0) + StrictMath.log1p(StrictMath.exp(-Math.abs(x)));
  }
}
