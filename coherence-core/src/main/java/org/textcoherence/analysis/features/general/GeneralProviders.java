package org.textcoherence.analysis.features.general;

import org.textcoherence.analysis.features.NamedProvider;
import org.textcoherence.analysis.features.flow.FlowExtractor;
import org.textcoherence.analysis.features.focus.FocusExtractor;
import org.textcoherence.analysis.features.health.HealthExtractor;

/** The providers of the extractors of the preset {@code general}. */
public final class GeneralProviders {
  private GeneralProviders() {}

  /** Provides {@code flow}. */
  public static final class Flow extends NamedProvider {
    public Flow() {
      super(
          "flow",
          "Whether each sentence follows on from those before it",
          settings -> {
            WordTables.loadAhead();
            return FlowExtractor.UNFITTED;
          });
    }
  }

  /** Provides {@code focus}. */
  public static final class Focus extends NamedProvider {
    public Focus() {
      super(
          "focus",
          "Whether a text keeps to one subject, and moves it along",
          settings -> FocusExtractor.UNFITTED);
    }
  }

  /** Provides {@code health}. */
  public static final class Health extends NamedProvider {
    public Health() {
      super(
          "health",
          "Stuffed, garbled, repeated and unfinished sentences",
          settings -> HealthExtractor.UNFITTED);
    }
  }
}
