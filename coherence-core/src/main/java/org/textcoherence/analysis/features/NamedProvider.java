package org.textcoherence.analysis.features;

import org.textcoherence.spi.FeatureExtractorProvider;

/** The provider of one family of features. Its subclasses give {@code ServiceLoader} a class. */
public abstract class NamedProvider implements FeatureExtractorProvider {
  private final String id;
  private final String description;

  protected NamedProvider(String id, String description) {
    this.id = id;
    this.description = description;
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final String description() {
    return description;
  }
}
