package org.textcoherence.support.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.PluginException;
import org.textcoherence.api.Settings;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.ParserProvider;

class ProvidersTest {
  @TempDir Path folder;

  public static class Toy implements ParserProvider {
    @Override
    public String id() {
      return "toy";
    }

    @Override
    public Parser create(Settings settings) {
      return Toys.PARSER;
    }
  }

  public static final class Twin extends Toy {}

  public static final class Exploding extends Toy {
    public Exploding() {
      throw new IllegalStateException("no licence key");
    }
  }

  public static final class Unready extends Toy {
    @Override
    public Parser create(Settings settings) {
      throw new NoClassDefFoundError("com/example/Engine");
    }
  }

  private ClassLoader jarOf(String... providers) throws IOException {
    Path jar = folder.resolve("plugin.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/services/" + ParserProvider.class.getName()));
      out.write(String.join("\n", providers).getBytes(UTF_8));
    }
    return new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader());
  }

  @Test
  void anUnknownIdListsWhatExistsAndWhatToAdd() {
    assertThatThrownBy(() -> Providers.discover().find(StageKind.COREFERENCE, "corenlp"))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("'corenlp'", "given, none", "coherence-corenlp", "'models'");
  }

  @Test
  void twoProvidersWithOneIdAreBothNamed() throws IOException {
    Providers providers = Providers.discover(jarOf(Toy.class.getName(), Twin.class.getName()));

    assertThatThrownBy(() -> providers.find(StageKind.PARSER, "toy"))
        .isInstanceOf(PluginException.class)
        .hasMessageContainingAll("$Toy", "$Twin");
  }

  @Test
  void aBrokenPluginFailsOnlyTheLookUpsThatCouldMeanIt() throws IOException {
    Providers providers =
        Providers.discover(
            jarOf("com.example.Gone", Exploding.class.getName(), Toy.class.getName()));

    assertThat(providers.find(StageKind.PARSER, "toy").provider()).isInstanceOf(Toy.class);
    assertThat(providers.failures(StageKind.PARSER)).hasSize(2);
    assertThatThrownBy(() -> providers.find(StageKind.PARSER, "gone"))
        .isInstanceOf(PluginException.class)
        .hasMessageContainingAll(
            "com.example.Gone in " + folder.resolve("plugin.jar"),
            "ClassNotFound",
            "no licence key");
  }

  @Test
  void aProviderThatThrowsIsNamedWithItsLocation() throws IOException {
    Pipeline.Builder builder = Pipeline.builder().classLoader(jarOf(Unready.class.getName()));

    assertThatThrownBy(builder::build)
        .isInstanceOf(PluginException.class)
        .hasMessageContainingAll("parser 'toy'", "test-classes", "com/example/Engine");
  }

  @Test
  void theOnlyParserIsTakenUnlessAnotherWasAskedFor() throws IOException {
    Coherence.Builder builder =
        Coherence.builder().model(Toys.model()).classLoader(jarOf(Toy.class.getName()));

    assertThat(builder.build().pipeline().recipe().parser()).isEqualTo("toy");
    assertThatThrownBy(() -> builder.parser("opennlp").build())
        .hasMessageContaining("Available: toy");
  }
}
