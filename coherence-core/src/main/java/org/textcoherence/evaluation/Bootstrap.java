package org.textcoherence.evaluation;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.textcoherence.support.Interruption;

/** Percentile intervals from seeded resampling of whole units: documents, or groups of them. */
final class Bootstrap {
  private static final int MOST_RESAMPLES = 2000;
  private static final int FEWEST_RESAMPLES = 200;
  private static final int DRAWS = 1_000_000;

  private Bootstrap() {}

  /**
   * Estimates a statistic of how often each unit was drawn. Where it is NaN it is undefined: on the
   * whole sample there is then no estimate, and such a resample is left out.
   */
  static Optional<Estimate> estimate(int units, ToDoubleFunction<int[]> statistic) {
    int[] counts = new int[units];
    Arrays.fill(counts, 1);
    double value = units == 0 ? Double.NaN : statistic.applyAsDouble(counts);
    if (Double.isNaN(value)) {
      return Optional.empty();
    }
    Random random = new Random(units);
    double[] values =
        new double[Ints.constrainToRange(DRAWS / units, FEWEST_RESAMPLES, MOST_RESAMPLES)];
    values[0] = value;
    for (int resample = 1; resample < values.length; resample++) {
      Interruption.check();
      Arrays.fill(counts, 0);
      for (int draw = 0; draw < units; draw++) {
        counts[random.nextInt(units)]++;
      }
      values[resample] = statistic.applyAsDouble(counts);
    }
    double[] sorted = Arrays.stream(values).filter(v -> !Double.isNaN(v)).sorted().toArray();
    int tail = sorted.length / 40;
    return Optional.of(new Estimate(value, sorted[tail], sorted[sorted.length - 1 - tail]));
  }

  static Optional<Estimate> mean(double[] values) {
    return estimate(
        values.length,
        counts ->
            IntStream.range(0, values.length).mapToDouble(i -> counts[i] * values[i]).sum()
                / values.length);
  }
}
