package org.textcoherence.sample;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;

/** Provides the feature extractor {@code breath}. */
public final class BreathProvider implements FeatureExtractorProvider {
  @Override
  public String id() {
    return "breath";
  }

  @Override
  public String description() {
    return "A sample extractor with findings of its own: long sentences";
  }

  @Override
  public Settings defaults() {
    return Settings.of("breath.tokens", 35);
  }

  @Override
  public FeatureExtractor create(Settings settings) {
    return new Breath(settings.integer("breath.tokens", 1, 1000));
  }
}
