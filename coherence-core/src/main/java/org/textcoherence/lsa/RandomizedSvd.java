package org.textcoherence.lsa;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleConsumer;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.RealMatrix;
import org.textcoherence.support.Interruption;

/**
 * The largest singular values of a sparse matrix A and their left vectors, by randomized subspace
 * iteration: a random basis, multiplied again and again by AAᵀ, turns towards those vectors, and an
 * exact decomposition within that small basis finds them (Halko, Martinsson and Tropp, 2011).
 *
 * @param values the singular values, largest first
 * @param left the rows of U
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record RandomizedSvd(double[] values, double[][] left) {
  private static final int SPARE_DIMENSIONS = 30;
  private static final int ROUNDS = 8;

  /** An eigenvalue below this share of the largest is rounding error. */
  private static final double NEGLIGIBLE = 1e-13;

  /** Decomposes a matrix that is not 0. There are fewer values than asked if its rank is lower. */
  static RandomizedSvd of(SparseMatrix matrix, int rank, long seed, DoubleConsumer progress) {
    int width = Math.min(rank + SPARE_DIMENSIONS, Math.min(matrix.height(), matrix.width()));
    Random random = new Random(seed);
    double[][] basis = new double[matrix.height()][width];
    for (double[] row : basis) {
      Arrays.setAll(row, unused -> random.nextGaussian());
    }
    for (int round = 1; round <= ROUNDS; round++) {
      Interruption.check();
      basis = orthonormal(matrix.gramTimes(basis));
      progress.accept(round / (ROUNDS + 1.0));
    }
    // A second pass removes the error that the first leaves in the weakest directions.
    basis = orthonormal(basis);
    Spectrum spectrum = Spectrum.of(basis, matrix.gramTimes(basis), rank);
    return new RandomizedSvd(spectrum.roots, Dense.times(basis, spectrum.vectors));
  }

  /** Returns orthonormal columns that span what these do. */
  private static double[][] orthonormal(double[][] columns) {
    Spectrum spectrum = Spectrum.of(columns, columns, Integer.MAX_VALUE);
    for (double[] row : spectrum.vectors) {
      Arrays.setAll(row, i -> row[i] / spectrum.roots[i]);
    }
    return Dense.times(columns, spectrum.vectors);
  }

  /** The square roots of a symmetric matrix's largest eigenvalues, and their vectors as columns. */
  private record Spectrum(double[] roots, double[][] vectors) {
    /** Decomposes AᵀB, which is symmetric but for rounding. */
    static Spectrum of(double[][] a, double[][] b, int limit) {
      RealMatrix matrix =
          new Array2DRowRealMatrix(a, false).transposeMultiply(new Array2DRowRealMatrix(b, false));
      EigenDecompositionSymmetric eigen =
          new EigenDecompositionSymmetric(matrix.add(matrix.transpose()).scalarMultiply(0.5));
      double least = NEGLIGIBLE * eigen.getEigenvalue(0);
      double[] roots =
          Arrays.stream(eigen.getEigenvalues())
              .filter(value -> value > least)
              .limit(limit)
              .map(Math::sqrt)
              .toArray();
      int lastRow = matrix.getRowDimension() - 1;
      return new Spectrum(
          roots, eigen.getV().getSubMatrix(0, lastRow, 0, roots.length - 1).getData());
    }
  }
}
