package org.textcoherence.svm;

import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.SolverType;
import java.util.List;
import java.util.OptionalDouble;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.spi.Ranker;

/**
 * The ranking SVM of Joachims (2002): finds the w that minimises ½‖w‖² + C·Σ max(0, 1 − w·(better −
 * worse)).
 */
record SvmRanker(OptionalDouble fixedCost, double costFactor, boolean scaled, Emphasis emphasis)
    implements Ranker {
  /** How far a margin may be from its optimum when the solver stops. */
  private static final double TOLERANCE = 0.01;

  /** liblinear fixes this for its dual solvers. */
  private static final int MOST_PASSES = 300;

  @Override
  public LinearModel train(List<Preference> pairs, long seed) {
    Differences differences = new Differences(pairs, scaled, emphasis);
    double cost = costFactor * fixedCost.orElse(differences.defaultCost());
    if (cost == 0 || !Double.isFinite(cost)) {
      throw new InvalidInputException(
          "The SVM's cost comes to " + cost + ". Set svm.c and svm.c-factor to moderate numbers");
    }
    Parameter parameter = new Parameter(SolverType.L2R_L1LOSS_SVC_DUAL, cost, TOLERANCE);
    PassCounter passes = new PassCounter(seed);
    parameter.setRandom(passes);

    // liblinear has only this global switch, and prints to standard output without it.
    Linear.disableDebugOutput();
    double[] weights = Linear.train(differences.problem(), parameter).getFeatureWeights();
    if (passes.count() >= MOST_PASSES) {
      LoggerFactory.getLogger(SvmRanker.class)
          .warn(
              "The SVM stopped at its limit of {} passes, so its weights are not quite the best."
                  + " A lower svm.c-factor, or svm.scale=true, needs fewer",
              MOST_PASSES);
    }
    return LinearModel.of(differences.inOriginalUnits(weights));
  }
}
