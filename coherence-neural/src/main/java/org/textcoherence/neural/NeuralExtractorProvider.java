package org.textcoherence.neural;

import org.textcoherence.api.Settings;
import org.textcoherence.neural.internal.ModelFolder;
import org.textcoherence.neural.internal.NeuralExtractor;
import org.textcoherence.neural.internal.evidence.Probe;
import org.textcoherence.neural.internal.hub.Hub;
import org.textcoherence.neural.internal.hub.Repository;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.spi.Host;

/**
 * Provides the extractor {@code neural}. Its setting {@code neural.model} names a folder, or a
 * model on the Hugging Face hub, which is downloaded on first use.
 */
public final class NeuralExtractorProvider implements FeatureExtractorProvider {
  private static final String MODEL = "neural.model";

  /** For {@link java.util.ServiceLoader}. */
  public NeuralExtractorProvider() {}

  @Override
  public String id() {
    return "neural";
  }

  @Override
  public String description() {
    return "How likely a language model finds each sentence, and how much the earlier ones help";
  }

  @Override
  public Settings defaults() {
    return Settings.of(MODEL, Repository.DEFAULT.name());
  }

  @Override
  public FeatureExtractor create(Settings settings) {
    return create(settings, Host.defaults());
  }

  @Override
  public FeatureExtractor create(Settings settings, Host host) {
    Hub hub = Hub.of(System.getenv());
    ModelFolder folder = ModelFolder.find(settings.text(MODEL), hub, host.progress());
    return new NeuralExtractor(folder, folder.isDefault() ? Probe.bundled() : null, host);
  }
}
