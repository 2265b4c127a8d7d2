package org.textcoherence.analysis.features.genre;

import org.textcoherence.analysis.features.NamedProvider;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;

/** The providers of the lexical features. */
public final class GenreProviders {
  private GenreProviders() {}

  /** Provides {@code position}. */
  public static final class Position extends NamedProvider {
    public Position() {
      super("position", "Which words come early, late, first and last");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new PositionFeatures(Folds.UNFITTED);
    }
  }

  /** Provides {@code pairs}. */
  public static final class Pairs extends NamedProvider {
    public Pairs() {
      super("pairs", "Which words follow which in adjacent sentences");
    }

    @Override
    public FeatureExtractor create(Settings settings) {
      return new PairFeatures(Folds.UNFITTED);
    }
  }
}
