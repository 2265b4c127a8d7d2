package org.textcoherence.training.ranking;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Arrays;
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
 * Logistic regression on pairs, with a Gaussian prior around the anchors. An anchored weight keeps
 * its sign, and any other, such as a plugin's, is learnt freely around 0.
 *
 * @param strength of the prior against the mean loss, for a weight in units of its feature's spread
 */
public record AnchoredRanker(FeatureVector anchors, double strength) implements Ranker {
  private static final int STEPS = 400;
  private static final double RATE = 0.3;

  /** Keeps a weight off 0, since a fault that costs nothing would be no finding. */
  private static final double LEAST_WEIGHT = 0.02;

  private static final double STRENGTH_IF_FREE = 0.003;

  @Override
  public LinearModel train(List<Preference> pairs, long seed) {
    return train(Map.of(pairs, 1.0));
  }

  /**
   * Learns from several sets of pairs, each of which has a share of the loss, whatever its size.
   */
  public LinearModel train(Map<List<Preference>, Double> shares) {
    Map<String, Weight> weights = new TreeMap<>();
    anchors.asMap().forEach((name, anchor) -> weights.put(name, new Weight(anchor, strength)));
    double total = shares.values().stream().mapToDouble(share -> share).sum();
    List<Row> rows = new ArrayList<>();
    shares.forEach(
        (pairs, share) -> {
          for (Preference pair : pairs) {
            FeatureVector lead = pair.better().minus(pair.worse());
            Weight[] own = new Weight[lead.size()];
            Arrays.setAll(
                own,
                i ->
                    weights.computeIfAbsent(
                        lead.name(i), unused -> new Weight(0, STRENGTH_IF_FREE)));
            rows.add(new Row(lead, own, share / total / pairs.size()));
          }
        });
    if (rows.stream().allMatch(row -> row.lead.size() == 0)) {
      throw new InvalidInputException(
          "There is nothing to learn: there is no pair whose texts have different features. Give longer texts or choose other features");
    }
    rows.forEach(Row::addVariance);
    for (int step = 0; step < STEPS; step++) {
      Interruption.check();
      rows.forEach(Row::addGradient);
      weights.values().forEach(Weight::step);
    }
    return LinearModel.of(FeatureVector.of(Maps.transformValues(weights, weight -> weight.value)));
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Row(FeatureVector lead, Weight[] weights, double share) {
    void addVariance() {
      for (int i = 0; i < weights.length; i++) {
        weights[i].variance += share * lead.value(i) * lead.value(i);
      }
    }

    void addGradient() {
      double margin = 0;
      for (int i = 0; i < weights.length; i++) {
        margin += weights[i].value * lead.value(i);
      }
      double error = share / (1 + StrictMath.exp(margin));
      for (int i = 0; i < weights.length; i++) {
        weights[i].gradient += error * lead.value(i);
      }
    }
  }

  /** One weight under projected AdaGrad, in steps that suit the size of its feature. */
  private static final class Weight {
    final double anchor;
    final double strength;
    double value;
    double variance;
    double gradient;
    private double squares = 1e-4;

    Weight(double anchor, double strength) {
      this.anchor = anchor;
      this.strength = strength;
      this.value = anchor;
    }

    void step() {
      if (variance > 0) {
        double unit = Math.sqrt(variance);
        double slope = gradient / unit - strength * (value - anchor) * unit;
        squares += slope * slope;
        value += RATE * slope / Math.sqrt(squares) / unit;
        double least = Math.signum(anchor) * LEAST_WEIGHT / unit;
        value = value * anchor < least * anchor ? least : value;
      }
      gradient = 0;
    }
  }
}
