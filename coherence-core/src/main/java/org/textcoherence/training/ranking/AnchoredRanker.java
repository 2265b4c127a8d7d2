package org.textcoherence.training.ranking;

import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.spi.Ranker;
import org.textcoherence.support.Interruption;

/**
 * Logistic regression on pairs, in which an anchored weight moves by at most a twentieth. Damaged
 * prose shows what a fault looks like, but not how much a reader minds it: that is what the anchors
 * say. Any other weight, such as a plugin's, is learnt freely.
 */
record AnchoredRanker(FeatureVector anchors) implements Ranker {
  private static final double SLACK = 0.05;
  private static final int STEPS = 200;
  private static final double RATE = 0.3;
  private static final double RIDGE = 0.003;

  @Override
  public LinearModel train(List<Preference> pairs, long seed) {
    List<FeatureVector> leads =
        pairs.stream()
            .map(pair -> pair.better().minus(pair.worse()))
            .filter(lead -> lead.size() > 0)
            .toList();
    if (leads.isEmpty()) {
      throw new InvalidInputException(
          "There is nothing to learn: there is no pair whose texts have different features. Give longer texts or choose other features");
    }
    Map<String, Weight> weights = new TreeMap<>();
    anchors.asMap().forEach((name, anchor) -> weights.put(name, new Weight(anchor)));
    Weight[][] rows = new Weight[leads.size()][];
    for (int row = 0; row < rows.length; row++) {
      FeatureVector lead = leads.get(row);
      rows[row] = new Weight[lead.size()];
      for (int i = 0; i < lead.size(); i++) {
        rows[row][i] = weights.computeIfAbsent(lead.name(i), unused -> new Weight(0));
        rows[row][i].variance += lead.value(i) * lead.value(i) / leads.size();
      }
    }
    for (int step = 0; step < STEPS; step++) {
      Interruption.check();
      for (int row = 0; row < rows.length; row++) {
        addGradient(rows[row], leads.get(row), rows.length);
      }
      weights.values().forEach(Weight::step);
    }
    return LinearModel.of(FeatureVector.of(Maps.transformValues(weights, weight -> weight.value)));
  }

  private static void addGradient(Weight[] weights, FeatureVector lead, int pairs) {
    double margin = 0;
    for (int i = 0; i < weights.length; i++) {
      margin += weights[i].value * lead.value(i);
    }
    double error = 1 / (1 + StrictMath.exp(margin));
    for (int i = 0; i < weights.length; i++) {
      weights[i].gradient += error * lead.value(i) / pairs;
    }
  }

  /** One weight under AdaGrad, in steps that suit the size of its feature. */
  private static final class Weight {
    final double anchor;
    double value;
    double variance;
    double gradient;
    private double squares = 1e-4;

    Weight(double anchor) {
      this.anchor = anchor;
      this.value = anchor;
    }

    void step() {
      if (variance > 0) {
        double unit = Math.sqrt(variance);
        double slope = gradient / unit - RIDGE * (value - anchor) * unit;
        squares += slope * slope;
        value += RATE * slope / Math.sqrt(squares) / unit;
        if (anchor != 0) {
          value =
              Doubles.constrainToRange(
                  value, anchor - SLACK * Math.abs(anchor), anchor + SLACK * Math.abs(anchor));
        }
      }
      gradient = 0;
    }
  }
}
