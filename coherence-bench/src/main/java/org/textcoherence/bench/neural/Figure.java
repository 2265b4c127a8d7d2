package org.textcoherence.bench.neural;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** A measured figure, and the same figure on seeded resamples of its units. */
final class Figure {
  private static final int RESAMPLES = 1000;

  private final double value;
  private final double[] resampled;

  private Figure(double value, double[] resampled) {
    this.value = value;
    this.resampled = resampled;
  }

  static <T> Figure mean(List<T> units, ToDoubleFunction<T> measure) {
    double[] values = units.stream().mapToDouble(measure).toArray();
    Random random = new Random(values.length);
    return new Figure(
        Arrays.stream(values).average().orElseThrow(),
        DoubleStream.generate(
                () ->
                    random
                        .ints(values.length, 0, values.length)
                        .mapToDouble(i -> values[i])
                        .average()
                        .orElseThrow())
            .limit(RESAMPLES)
            .toArray());
  }

  /** Returns the figure with its 95% interval. */
  String format(int decimals) {
    double[] sorted = Arrays.stream(resampled).sorted().toArray();
    String number = "%." + decimals + "f";
    return String.format(
        Locale.ROOT,
        number + " [" + number + ", " + number + "]",
        value,
        sorted[RESAMPLES / 40],
        sorted[RESAMPLES - 1 - RESAMPLES / 40]);
  }
}
