package org.textcoherence.training.ranking;

import com.google.common.base.Splitter;
import java.util.Map;
import java.util.TreeMap;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Settings;
import org.textcoherence.model.Model;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RankerProvider;

/**
 * Provides the ranker {@code anchored}, whose anchors are the weights of the model {@code general}.
 * The setting {@code anchored.weights} adds or replaces some, as in {@code shouting:count=-4}, and
 * {@code anchored.strength} says how firmly they hold.
 */
public final class AnchoredRankerProvider implements RankerProvider {
  private static final String WEIGHTS = "anchored.weights";
  private static final String STRENGTH = "anchored.strength";

  @Override
  public String id() {
    return "anchored";
  }

  @Override
  public String description() {
    return "Logistic regression with fixed signs, and a prior at the default model's weights";
  }

  @Override
  public Settings defaults() {
    return Settings.of(WEIGHTS, "").with(STRENGTH, 0.2);
  }

  @Override
  public Ranker create(Settings settings) {
    Map<String, Double> anchors =
        new TreeMap<>(
            ((LinearModel) Model.bundled("general").scorer().orElseThrow()).weights().asMap());
    try {
      Splitter.on(',')
          .trimResults()
          .omitEmptyStrings()
          .withKeyValueSeparator('=')
          .split(settings.text(WEIGHTS))
          .forEach((name, weight) -> anchors.put(name, Double.parseDouble(weight)));
      return new AnchoredRanker(FeatureVector.of(anchors), settings.positiveNumber(STRENGTH));
    } catch (IllegalArgumentException e) {
      throw new ConfigurationException(
          "The setting "
              + WEIGHTS
              + " is '"
              + settings.text(WEIGHTS)
              + "'; it must be features with their weights, as in flow:links=1,health:stuffing=-4",
          e);
    }
  }
}
