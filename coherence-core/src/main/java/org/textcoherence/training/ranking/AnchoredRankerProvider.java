package org.textcoherence.training.ranking;

import com.google.common.base.Splitter;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RankerProvider;

/**
 * Provides the ranker {@code anchored}. Its setting {@code anchored.weights} names weights to stay
 * near, as in {@code flow:links=1,health:stuffing=-4}.
 */
public final class AnchoredRankerProvider implements RankerProvider {
  private static final String KEY = "anchored.weights";

  @Override
  public String id() {
    return "anchored";
  }

  @Override
  public String description() {
    return "Logistic regression that stays near the weights that it is given";
  }

  @Override
  public Settings defaults() {
    return Settings.of(KEY, "");
  }

  @Override
  public Ranker create(Settings settings) {
    FeatureVector.Builder anchors = FeatureVector.builder();
    try {
      Splitter.on(',')
          .trimResults()
          .omitEmptyStrings()
          .withKeyValueSeparator('=')
          .split(settings.text(KEY))
          .forEach((name, weight) -> anchors.add(name, Double.parseDouble(weight)));
    } catch (IllegalArgumentException e) {
      throw new ConfigurationException(
          "The setting "
              + KEY
              + " is '"
              + settings.text(KEY)
              + "'; it must be features with their weights, as in flow:links=1,health:stuffing=-4",
          e);
    }
    return new AnchoredRanker(anchors.build());
  }
}
