package org.textcoherence.bench.vectors;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Arithmetic in place on rows of floats. */
final class Rows {
  private Rows() {}

  static void add(float[] sum, double factor, float[] row) {
    float scale = (float) factor;
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * row[i];
    }
  }

  static float[] scale(float[] row, double factor) {
    for (int i = 0; i < row.length; i++) {
      row[i] *= (float) factor;
    }
    return row;
  }

  static float[] unit(float[] row) {
    double squares = IntStream.range(0, row.length).mapToDouble(i -> row[i] * row[i]).sum();
    return scale(row, 1 / Math.sqrt(squares + 1e-12));
  }

  /** Takes the weighted mean of the rows from each. */
  static void centre(float[][] rows, double[] weights) {
    float[] mean = new float[rows[0].length];
    double total = Arrays.stream(weights).sum();
    for (int i = 0; i < rows.length; i++) {
      add(mean, weights[i] / total, rows[i]);
    }
    Arrays.stream(rows).forEach(row -> add(row, -1, mean));
  }
}
