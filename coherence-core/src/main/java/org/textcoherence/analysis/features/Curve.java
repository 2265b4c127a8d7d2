package org.textcoherence.analysis.features;

import java.util.Arrays;
import java.util.List;

/**
 * Lets a linear model learn any response to a number. Each value is shared between the two nearest
 * knots, which are features named like {@code overlap:lead:~0.1}.
 */
public final class Curve {
  private final FeatureTable table;
  private final double[] knots;

  public Curve(Schema schema, String name, double... knots) {
    this.table = schema.table(name, labels(knots));
    this.knots = knots;
  }

  /** Declares one curve for each case. */
  public Curve(Schema schema, String name, List<String> cases, double... knots) {
    this.table = schema.table(name, cases, labels(knots));
    this.knots = knots;
  }

  public void add(double[] counts, double value) {
    share(counts, table.cell(), value);
  }

  public void add(double[] counts, Enum<?> which, double value) {
    share(counts, table.cell(which, 0), value);
  }

  public void add(double[] counts, int which, double value) {
    share(counts, table.cell(which, 0), value);
  }

  private void share(double[] counts, int firstKnot, double value) {
    int upper = 1;
    while (upper < knots.length - 1 && knots[upper] < value) {
      upper++;
    }
    double share = (value - knots[upper - 1]) / (knots[upper] - knots[upper - 1]);
    share = Math.max(0, Math.min(1, share));
    int cell = firstKnot + upper;
    counts[cell] += share;
    counts[cell - 1] += 1 - share;
  }

  private static List<String> labels(double[] knots) {
    return Arrays.stream(knots).mapToObj(knot -> "~" + knot).toList();
  }
}
