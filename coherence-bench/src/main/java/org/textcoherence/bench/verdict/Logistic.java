package org.textcoherence.bench.verdict;

import com.google.common.primitives.Doubles;
import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;

/** Logistic regression by LIBLINEAR, with the lowest threshold that keeps to all budgets. */
final class Logistic {
  private static final double COST = 3;
  private static final double TOLERANCE = 1e-4;
  private static final int FOLDS = 5;

  private Logistic() {}

  /**
   * Takes a broken sample first, since LIBLINEAR's weights favour the label that it meets first.
   */
  static LinearModel fit(List<Sample> samples) {
    List<FeatureVector> rows = new ArrayList<>();
    List<Double> labels = new ArrayList<>();
    for (Sample sample : samples) {
      for (FeatureVector each : sample.texts().stream().flatMap(Optional::stream).toList()) {
        rows.addAll(Collections.nCopies(sample.copies(), each));
        labels.addAll(Collections.nCopies(sample.copies(), sample.broken() ? 1.0 : 0.0));
      }
    }
    List<String> names =
        rows.stream().flatMap(each -> each.asMap().keySet().stream()).distinct().sorted().toList();
    Problem problem = new Problem();
    problem.l = rows.size();
    problem.n = names.size();
    problem.bias = -1;
    problem.y = Doubles.toArray(labels);
    problem.x =
        rows.stream()
            .map(
                each ->
                    IntStream.range(0, names.size())
                        .mapToObj(i -> new FeatureNode(i + 1, each.get(names.get(i))))
                        .toArray(Feature[]::new))
            .toArray(Feature[][]::new);
    Linear.disableDebugOutput();
    double[] weights =
        Linear.train(problem, new Parameter(SolverType.L2R_LR, COST, TOLERANCE))
            .getFeatureWeights();
    FeatureVector.Builder named = FeatureVector.builder();
    for (int i = 0; i < names.size(); i++) {
      named.add(names.get(i), weights[i]);
    }
    LinearModel model = LinearModel.of(named.build());
    double threshold = Double.NEGATIVE_INFINITY;
    for (Sample sample : samples) {
      double[] scores = sample.scores(model);
      int allowed = (int) (sample.budget() * scores.length);
      if (allowed < scores.length) {
        threshold = Math.max(threshold, scores[scores.length - 1 - allowed]);
      }
    }
    return LinearModel.of(named.add("bias", -threshold).build());
  }

  /** Returns the percentage of each sample that is accepted by fits that never saw it. */
  static double[] crossValidate(List<Sample> samples) {
    double[] accepted = new double[samples.size()];
    for (int fold = 0; fold < FOLDS; fold++) {
      int held = fold;
      LinearModel model =
          fit(samples.stream().map(each -> each.part(i -> i % FOLDS != held)).toList());
      for (int s = 0; s < accepted.length; s++) {
        double[] scores = samples.get(s).part(i -> i % FOLDS == held).scores(model);
        accepted[s] +=
            100.0
                * Arrays.stream(scores).filter(score -> score > 0).count()
                / samples.get(s).texts().size();
      }
    }
    return accepted;
  }
}
