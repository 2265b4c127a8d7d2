package org.textcoherence.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.Toys;
import org.textcoherence.spi.ModelProvider;
import org.textcoherence.text.Limits;

class ShippedModelsTest {
  @Test
  void aPluginsModelIsFoundByNameAndListedWhenAnotherIsMissing(@TempDir Path folder)
      throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(ModelProvider.class.getName()), Twin.class.getName());
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      assertThat(Toys.builder().model("twin").classLoader(loader).build().score(Toys.FLOWING))
          .isEqualTo(Toys.builder().model("graph").build().score(Toys.FLOWING));
      assertThatThrownBy(() -> Model.named("twine", Limits.defaults(), loader))
          .hasMessageContaining("Plugins ship twin");
    }
  }

  @Test
  void neuralNamesItsDependency() {
    assertThatThrownBy(() -> Model.named("neural", Limits.defaults()))
        .hasMessageContaining("org.textcoherence:coherence-neural");
  }

  /** Ships a bundled model under another name. */
  public static final class Twin implements ModelProvider {
    @Override
    public String id() {
      return "twin";
    }

    @Override
    public InputStream open() {
      return Model.class.getResourceAsStream("graph.model");
    }
  }
}
