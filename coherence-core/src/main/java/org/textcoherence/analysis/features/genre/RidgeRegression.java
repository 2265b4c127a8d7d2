package org.textcoherence.analysis.features.genre;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Ridge regression over hashed binary features, by dual coordinate descent. */
final class RidgeRegression {
  private static final int EPOCHS = 8;
  private static final int[] NOTHING = {};

  /**
   * A difference to predict. Its features are made anew on each use, as all would fill the heap.
   *
   * @param penalty the larger, the less the case counts
   */
  record Case(Supplier<int[]> plus, Supplier<int[]> minus, double target, double penalty) {
    static Case of(Supplier<int[]> features, double target) {
      return new Case(features, () -> NOTHING, target, 1);
    }
  }

  private RidgeRegression() {}

  /** Returns as many weights as asked, which must be a power of two. */
  static float[] fit(List<Case> cases, int size) {
    List<Case> shuffled = new ArrayList<>(cases);
    Collections.shuffle(shuffled, new Random(1));
    float[] weights = new float[size];
    double[] duals = new double[shuffled.size()];
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      for (int i = 0; i < duals.length; i++) {
        Case next = shuffled.get(i);
        int[] plus = next.plus().get();
        int[] minus = next.minus().get();
        double error = next.target() - predict(weights, plus) + predict(weights, minus);
        double squaredLength = minus.length == 0 ? 1 : 2;
        double step = (error - next.penalty() * duals[i]) / (squaredLength + next.penalty());
        duals[i] += step;
        add(weights, plus, step);
        add(weights, minus, -step);
      }
    }
    return weights;
  }

  private static void add(float[] weights, int[] features, double step) {
    float each = (float) (step / Math.sqrt(features.length));
    for (int feature : features) {
      weights[feature & (weights.length - 1)] += each;
    }
  }

  /** The features count as a vector of length 1. */
  static double predict(float[] weights, int[] features) {
    double sum = 0;
    for (int feature : features) {
      sum += weights[feature & (weights.length - 1)];
    }
    return features.length == 0 ? 0 : sum / Math.sqrt(features.length);
  }

  /** Returns the feature of two hashes in this order. */
  static int combine(int first, int second) {
    long mixed = (first * 0x9E3779B97F4A7C15L + second) * 0xBF58476D1CE4E5B9L;
    return (int) (mixed >>> 32);
  }
}
