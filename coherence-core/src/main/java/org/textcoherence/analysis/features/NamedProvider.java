package org.textcoherence.analysis.features;

import java.util.function.Function;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;

/** The provider of one family of features. Its subclasses give {@code ServiceLoader} a class. */
public abstract class NamedProvider implements FeatureExtractorProvider {
  private final String id;
  private final String description;
  private final Function<Settings, FeatureExtractor> factory;

  protected NamedProvider(
      String id, String description, Function<Settings, FeatureExtractor> factory) {
    this.id = id;
    this.description = description;
    this.factory = factory;
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final String description() {
    return description;
  }

  @Override
  public final FeatureExtractor create(Settings settings) {
    return factory.apply(settings);
  }
}
