package org.textcoherence.lsa;

/** Arithmetic on dense vectors, and on tall matrices given as their rows. */
final class Dense {
  private Dense() {}

  static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  static void addMultiple(double[] sum, double factor, double[] vector) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }

  /** Gives the vector length 1, or returns false if it has no length. */
  static boolean normalize(double[] vector) {
    double length = Math.sqrt(dot(vector, vector));
    if (length == 0) {
      return false;
    }
    for (int i = 0; i < vector.length; i++) {
      vector[i] /= length;
    }
    return true;
  }

  /** Returns AB. */
  static double[][] times(double[][] a, double[][] b) {
    double[][] product = new double[a.length][b[0].length];
    for (int row = 0; row < a.length; row++) {
      for (int i = 0; i < b.length; i++) {
        addMultiple(product[row], a[row][i], b[i]);
      }
    }
    return product;
  }
}
