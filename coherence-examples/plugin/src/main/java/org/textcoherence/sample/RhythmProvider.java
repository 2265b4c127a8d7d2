package org.textcoherence.sample;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;

/** Provides the feature extractor {@code rhythm}. */
public final class RhythmProvider implements FeatureExtractorProvider {
  @Override
  public String id() {
    return "rhythm";
  }

  @Override
  public String description() {
    return "A sample extractor: how long and short sentences follow each other";
  }

  @Override
  public Settings defaults() {
    return Settings.of("rhythm.long", 15);
  }

  @Override
  public FeatureExtractor create(Settings settings) {
    return new Rhythm(settings.integer("rhythm.long", 1, 1000));
  }
}
