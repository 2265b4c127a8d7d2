package org.textcoherence.neural;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.textcoherence.spi.ModelProvider;

/** Ships the model {@code neural}: the weights of the evidence, and the percentiles. */
public final class NeuralModelProvider implements ModelProvider {
  /** For {@link java.util.ServiceLoader}. */
  public NeuralModelProvider() {}

  @Override
  public String id() {
    return "neural";
  }

  @Override
  public InputStream open() throws IOException {
    InputStream in = NeuralModelProvider.class.getResourceAsStream("neural.model");
    if (in == null) {
      throw new FileNotFoundException(
          "neural.model; keep coherence-neural's resources in your jar");
    }
    return in;
  }
}
