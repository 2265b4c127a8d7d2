package org.textcoherence.bench.verdict;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;

/** Logistic regression by LIBLINEAR, with its threshold set by budgets of false alarms. */
final class Logistic {
  private static final double TOLERANCE = 1e-4;

  /** Sound texts, of which so great a share may be accepted. One with no features never is. */
  record Budget(List<Optional<FeatureVector>> sound, double share) {}

  private Logistic() {}

  static LinearModel fit(
      List<FeatureVector> broken, List<FeatureVector> sound, double cost, List<Budget> budgets) {
    List<FeatureVector> all = Stream.concat(broken.stream(), sound.stream()).toList();
    List<String> names =
        all.stream().flatMap(each -> each.asMap().keySet().stream()).distinct().sorted().toList();
    Problem problem = new Problem();
    problem.l = all.size();
    problem.n = names.size();
    problem.bias = -1;
    problem.y =
        IntStream.range(0, all.size()).mapToDouble(i -> i < broken.size() ? 1 : 0).toArray();
    problem.x =
        all.stream()
            .map(
                each ->
                    IntStream.range(0, names.size())
                        .mapToObj(i -> new FeatureNode(i + 1, each.get(names.get(i))))
                        .toArray(Feature[]::new))
            .toArray(Feature[][]::new);
    Linear.disableDebugOutput();
    // LIBLINEAR's weights favour the label that it meets first.
    double[] weights =
        Linear.train(problem, new Parameter(SolverType.L2R_LR, cost, TOLERANCE))
            .getFeatureWeights();
    FeatureVector.Builder named = FeatureVector.builder();
    for (int i = 0; i < names.size(); i++) {
      named.add(names.get(i), weights[i]);
    }
    LinearModel model = LinearModel.of(named.build());
    double threshold =
        budgets.stream().mapToDouble(each -> threshold(model, each)).max().orElseThrow();
    return LinearModel.of(named.add("bias", -threshold).build());
  }

  private static double threshold(LinearModel model, Budget budget) {
    double[] scores =
        budget.sound.stream()
            .mapToDouble(each -> each.map(model::score).orElse(Double.NEGATIVE_INFINITY))
            .sorted()
            .toArray();
    return scores[scores.length - 1 - (int) (budget.share * scores.length)];
  }
}
