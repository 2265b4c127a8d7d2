package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.cli.command.Run.HEAT_PUMP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
  private static final String SOURCE =
      """
      import org.textcoherence.api.*;
      import org.textcoherence.spi.*;

      public class Rows implements FeatureExtractorProvider {
        public String id() {
          return "rows";
        }

        public FeatureExtractor create(Settings settings) {
          return text -> FeatureVector.of("rows:inverse", 6 / text.grid().sentenceCount());
        }
      }
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void buildOneSoundAndOneBrokenPlugin() throws IOException {
    Path source = Files.writeString(folder.resolve("Rows.java"), SOURCE);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    writeJar("rows.jar", "Rows");
    writeJar("broken.jar", "Missing");
  }

  @Test
  void aPluginIsChosenByItsId() {
    assertThat(
            Run.of("features --format jsonl --plugins ? --features rows ?", folder, HEAT_PUMP)
                .record()
                .get("features"))
        .hasToString("{\"rows:inverse\":1.0}");
  }

  @Test
  void aPluginThatThrowsFailsOneDocument() {
    Run run = Run.of("features --format jsonl --plugins ? --features rows - ?", folder, HEAT_PUMP);
    run.failed(1, "rows.jar", "by zero", "1 of 2");
  }

  @Test
  void theListNamesABrokenPlugin() {
    Run run = Run.of("providers --plugins ?", folder);
    assertThat(run.done()).contains("  rows");
    assertThat(run.err()).contains("Missing", "broken.jar");
  }

  private static void writeJar(String name, String provider) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      jar.putNextEntry(
          new JarEntry("META-INF/services/org.textcoherence.spi.FeatureExtractorProvider"));
      jar.write(provider.getBytes(UTF_8));
      Path compiled = folder.resolve(provider + ".class");
      if (Files.exists(compiled)) {
        jar.putNextEntry(new JarEntry(provider + ".class"));
        Files.copy(compiled, jar);
      }
    }
  }
}
