package org.textcoherence.bench.explain;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;

/** Collects sound and faulty cases, and fits the log-odds of being sound. */
final class Regression {
  private static final double C = 1;
  private static final double TOLERANCE = 1e-4;

  private final List<FeatureVector> cases = new ArrayList<>();
  private final List<Double> labels = new ArrayList<>();
  private final SortedSet<String> seen = new TreeSet<>();

  void add(FeatureVector cues, boolean sound) {
    cases.add(cues);
    labels.add(sound ? 1.0 : -1.0);
    IntStream.range(0, cues.size()).forEach(i -> seen.add(cues.name(i)));
  }

  FeatureVector fit() {
    List<String> names = List.copyOf(seen);
    Problem problem = new Problem();
    problem.l = cases.size();
    problem.n = names.size();
    problem.bias = -1;
    problem.y = labels.stream().mapToDouble(Double::doubleValue).toArray();
    problem.x = cases.stream().map(cues -> row(cues, names)).toArray(Feature[][]::new);
    Linear.disableDebugOutput();
    Model model = Linear.train(problem, new Parameter(SolverType.L2R_LR, C, TOLERANCE));
    FeatureVector.Builder weights = FeatureVector.builder();
    for (int i = 0; i < names.size(); i++) {
      weights.add(names.get(i), model.getLabels()[0] * model.getFeatureWeights()[i]);
    }
    return weights.build();
  }

  private static Feature[] row(FeatureVector cues, List<String> names) {
    return IntStream.range(0, cues.size())
        .mapToObj(
            i -> new FeatureNode(Collections.binarySearch(names, cues.name(i)) + 1, cues.value(i)))
        .toArray(Feature[]::new);
  }
}
