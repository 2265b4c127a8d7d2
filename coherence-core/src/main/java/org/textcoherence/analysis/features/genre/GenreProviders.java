package org.textcoherence.analysis.features.genre;

import org.textcoherence.analysis.features.NamedProvider;

/** The providers of the features that learn a genre. */
public final class GenreProviders {
  private GenreProviders() {}

  /** Provides {@code position}. */
  public static final class Position extends NamedProvider {
    public Position() {
      super(
          "position",
          "Which words come early, late, first and last",
          settings -> new PositionFeatures(CrossFitting.UNFITTED));
    }
  }

  /** Provides {@code pairs}. */
  public static final class Pairs extends NamedProvider {
    public Pairs() {
      super(
          "pairs",
          "Which words follow which in adjacent sentences",
          settings -> new PairFeatures(CrossFitting.UNFITTED));
    }
  }
}
