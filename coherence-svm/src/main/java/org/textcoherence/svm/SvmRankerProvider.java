package org.textcoherence.svm;

import java.util.OptionalDouble;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RankerProvider;

/**
 * Provides the ranker {@code svm}. Its settings are:
 *
 * <ul>
 *   <li>{@code svm.c}, the cost of a misordered pair: a number, or {@code auto} for SVMlight's
 *       default;
 *   <li>{@code svm.c-factor}, which multiplies that cost;
 *   <li>{@code svm.scale}: whether to bring features of different units to one scale first;
 *   <li>{@code svm.emphasis}: factors for whole extractors, as in {@code position:20,pairs:8}.
 * </ul>
 */
public final class SvmRankerProvider implements RankerProvider {
  private static final String COST = "svm.c";
  private static final String COST_FACTOR = "svm.c-factor";
  private static final String SCALE = "svm.scale";
  private static final String AUTO = "auto";

  /** Creates the provider, as {@link java.util.ServiceLoader} does. */
  public SvmRankerProvider() {}

  @Override
  public String id() {
    return "svm";
  }

  @Override
  public String description() {
    return "Linear ranking SVM on liblinear";
  }

  @Override
  public Settings defaults() {
    return Settings.of(COST, AUTO).with(COST_FACTOR, 1).with(SCALE, false).with(Emphasis.KEY, "");
  }

  @Override
  public Ranker create(Settings settings) {
    return new SvmRanker(
        cost(settings),
        settings.positiveNumber(COST_FACTOR),
        settings.flag(SCALE),
        Emphasis.of(settings));
  }

  private static OptionalDouble cost(Settings settings) {
    if (settings.text(COST).equals(AUTO)) {
      return OptionalDouble.empty();
    }
    try {
      return OptionalDouble.of(settings.positiveNumber(COST));
    } catch (ConfigurationException e) {
      throw new ConfigurationException(e.getMessage() + ", or " + AUTO, e);
    }
  }
}
