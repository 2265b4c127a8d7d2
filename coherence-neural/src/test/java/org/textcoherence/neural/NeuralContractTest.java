package org.textcoherence.neural;

import java.nio.file.Path;
import net.jqwik.api.PropertyDefaults;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.testkit.FeatureExtractorContract;

@PropertyDefaults(tries = 10)
class NeuralContractTest extends FeatureExtractorContract {
  private static final Path FOLDER = new TinyModel().writeTo(Path.of("target", "tiny-model"));

  @Override
  protected FeatureExtractorProvider provider() {
    return new NeuralExtractorProvider();
  }

  @Override
  protected Settings settings() {
    return Settings.of("neural.model", FOLDER);
  }
}
