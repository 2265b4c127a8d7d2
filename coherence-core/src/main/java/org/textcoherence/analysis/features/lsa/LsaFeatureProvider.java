package org.textcoherence.analysis.features.lsa;

import org.textcoherence.api.Settings;
import org.textcoherence.lsa.SpaceSetting;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;

/**
 * Provides the extractor {@code lsa}, after Foltz, Kintsch and Landauer (1998). Its one feature,
 * {@code lsa:adjacent}, is the mean cosine of adjacent sentences. It takes the {@link
 * SpaceSetting}.
 */
public final class LsaFeatureProvider implements FeatureExtractorProvider {
  /** Creates the provider, as {@link java.util.ServiceLoader} does. */
  public LsaFeatureProvider() {}

  @Override
  public String id() {
    return "lsa";
  }

  @Override
  public String description() {
    return "Mean cosine of adjacent sentences in an LSA space";
  }

  @Override
  public Settings defaults() {
    return SpaceSetting.defaults();
  }

  @Override
  public FeatureExtractor create(Settings settings) {
    return new LsaFeature(SpaceSetting.of(settings));
  }
}
