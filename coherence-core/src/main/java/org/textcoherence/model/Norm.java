package org.textcoherence.model;

import com.google.common.collect.Maps;
import com.google.common.math.Stats;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;

/**
 * The usual score of each {@link Style}, and the usual distance from it: a location-scale
 * regression, fitted by least absolute deviations.
 */
record Norm(LinearModel location, LinearModel logScale) {
  static final Norm NONE =
      new Norm(LinearModel.of(FeatureVector.empty()), LinearModel.of(FeatureVector.empty()));

  /** Fewer texts could not fit so many weights. */
  private static final int FEWEST_TEXTS = 500;

  private static final int ROUNDS = 30;
  private static final double RIDGE = 0.02;
  private static final double FARTHEST_LOG_SCALE = 20;

  static Norm fit(double[] scores, List<FeatureVector> styles) {
    double floor =
        0.05 * (scores.length < FEWEST_TEXTS ? 0 : Stats.of(scores).populationStandardDeviation());
    if (floor == 0) {
      return NONE;
    }
    List<String> names =
        styles.stream()
            .flatMap(each -> each.asMap().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    double[][] rows =
        styles.stream()
            .map(each -> names.stream().mapToDouble(each::get).toArray())
            .toArray(double[][]::new);
    double[] weights = new double[scores.length];
    double[] distances = new double[scores.length];
    double[] even = DoubleStream.generate(() -> 1).limit(scores.length).toArray();
    Arrays.fill(weights, 1);
    Norm norm = NONE;
    for (int round = 0; round < ROUNDS; round++) {
      LinearModel location = ridge(names, rows, scores, weights);
      Arrays.setAll(distances, i -> floor + Math.abs(scores[i] - location.score(styles.get(i))));
      Norm fitted =
          new Norm(
              location,
              ridge(names, rows, Arrays.stream(distances).map(StrictMath::log).toArray(), even));
      Arrays.setAll(weights, i -> floor * floor / (distances[i] * fitted.scale(styles.get(i))));
      double mean = Stats.meanOf(weights);
      Arrays.setAll(weights, i -> weights[i] / mean);
      norm = fitted;
    }
    return norm;
  }

  private static LinearModel ridge(
      List<String> names, double[][] rows, double[] targets, double[] weights) {
    RealMatrix gram = MatrixUtils.createRealIdentityMatrix(names.size()).scalarMultiply(RIDGE);
    RealVector moments = MatrixUtils.createRealVector(names.size());
    for (int i = 0; i < rows.length; i++) {
      for (int a = 0; a < names.size(); a++) {
        moments.addToEntry(a, weights[i] * rows[i][a] * targets[i]);
        for (int b = 0; b < names.size(); b++) {
          gram.addToEntry(a, b, weights[i] * rows[i][a] * rows[i][b]);
        }
      }
    }
    RealVector solved = new LUDecomposition(gram).getSolver().solve(moments);
    return LinearModel.of(
        FeatureVector.of(Maps.toMap(names, name -> solved.getEntry(names.indexOf(name)))));
  }

  boolean readsStyle() {
    return location.weights().size() > 0;
  }

  double standardise(double score, FeatureVector style) {
    return (score - location.score(style)) / scale(style);
  }

  private double scale(FeatureVector style) {
    return StrictMath.exp(
        Doubles.constrainToRange(logScale.score(style), -FARTHEST_LOG_SCALE, FARTHEST_LOG_SCALE));
  }
}
