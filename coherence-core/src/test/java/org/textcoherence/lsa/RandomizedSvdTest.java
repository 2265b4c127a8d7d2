package org.textcoherence.lsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomizedSvdTest {
  @ParameterizedTest
  @CsvSource({"200, 120, 1", "90, 250, 2", "12, 11, 3"})
  void agreesWithTheExactSvd(int height, int width, long seed) {
    Random random = new Random(seed);
    RealMatrix counts = MatrixUtils.createRealMatrix(height, width);
    for (int word = 0; word < 20 * width; word++) {
      // Low rows are frequent, as words are.
      counts.addToEntry((int) (height * Math.pow(random.nextDouble(), 2)), word % width, 1);
    }
    SingularValueDecomposition exact = new SingularValueDecomposition(counts);
    RandomizedSvd svd = RandomizedSvd.of(sparse(counts), 10, seed, unused -> {});

    assertThat(svd.values()).hasSize(10);
    for (int k = 0; k < 10; k++) {
      assertThat(svd.values()[k] / exact.getSingularValues()[k]).isCloseTo(1, within(1e-5));
      double cosine = 0;
      for (int row = 0; row < height; row++) {
        cosine += svd.left()[row][k] * exact.getU().getEntry(row, k);
      }
      assertThat(Math.abs(cosine)).isCloseTo(1, within(1e-4));
    }
  }

  @Test
  void stopsAtTheRank() {
    double[][] rankTwo = {{3, 0, 3, 0}, {4, 0, 4, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}};
    assertThat(
            RandomizedSvd.of(sparse(MatrixUtils.createRealMatrix(rankTwo)), 4, 1, p -> {}).values())
        .containsExactly(new double[] {Math.sqrt(50), 2}, within(1e-9));
  }

  private static SparseMatrix sparse(RealMatrix dense) {
    SparseMatrix matrix = new SparseMatrix(dense.getRowDimension());
    for (int column = 0; column < dense.getColumnDimension(); column++) {
      double[] values = dense.getColumn(column);
      int[] rows = IntStream.range(0, values.length).filter(row -> values[row] != 0).toArray();
      matrix.addColumn(rows, IntStream.of(rows).mapToDouble(row -> values[row]).toArray());
    }
    return matrix;
  }
}
