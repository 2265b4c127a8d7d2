package org.textcoherence.analysis.features.grid;

import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;

/**
 * Provides {@code grid}: the probability of each run of roles down a column.
 *
 * <p>Its settings are {@code max-length} (2 to 8), {@code syntax} (false merges S, O and X into P
 * for present), {@code salience} (the fewest sentences that make an entity salient; 0 for off) and
 * {@code top} (how many of the most frequent transitions to keep; 0 for all).
 */
public final class GridProvider implements FeatureExtractorProvider {
  /** Called by {@link java.util.ServiceLoader}. */
  public GridProvider() {}

  @Override
  public String id() {
    return "grid";
  }

  @Override
  public String description() {
    return "Barzilay and Lapata's transitions of entity roles";
  }

  @Override
  public Settings defaults() {
    return Settings.of("max-length", 3).with("syntax", true).with("salience", 2).with("top", 0);
  }

  @Override
  public FeatureExtractor create(Settings settings) {
    TransitionCounts transitions =
        new TransitionCounts(
            settings.integer("max-length", 2, 8),
            settings.flag("syntax"),
            settings.integer("salience", 0, Integer.MAX_VALUE));
    return new GridFeatures(transitions, settings.integer("top", 0, Integer.MAX_VALUE), null);
  }
}
