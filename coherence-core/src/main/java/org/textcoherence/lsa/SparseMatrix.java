package org.textcoherence.lsa;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A matrix A that grows by columns and stores only the cells that are not 0. */
final class SparseMatrix {
  private final int height;
  private final List<int[]> rowsByColumn = new ArrayList<>();
  private final List<float[]> valuesByColumn = new ArrayList<>();

  SparseMatrix(int height) {
    this.height = height;
  }

  /** Appends a column that has the given values in the given rows. */
  void addColumn(int[] rows, double[] values) {
    rowsByColumn.add(rows);
    valuesByColumn.add(Floats.toArray(Doubles.asList(values)));
  }

  int height() {
    return height;
  }

  int width() {
    return rowsByColumn.size();
  }

  /** Returns AAᵀX. It goes column by column, so AᵀX, which grows with the corpus, is not kept. */
  double[][] gramTimes(double[][] x) {
    double[][] product = new double[height][x[0].length];
    double[] projection = new double[x[0].length];
    for (int column = 0; column < width(); column++) {
      int[] rows = rowsByColumn.get(column);
      float[] values = valuesByColumn.get(column);
      Arrays.fill(projection, 0);
      for (int i = 0; i < rows.length; i++) {
        Dense.addMultiple(projection, values[i], x[rows[i]]);
      }
      for (int i = 0; i < rows.length; i++) {
        Dense.addMultiple(product[rows[i]], values[i], projection);
      }
    }
    return product;
  }
}
