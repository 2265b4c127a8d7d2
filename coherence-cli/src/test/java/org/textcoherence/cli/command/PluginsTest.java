package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.cli.command.Run.HEAT_PUMP;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;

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

  private static final String BATCHING_SOURCE =
      """
      import java.util.*;
      import org.textcoherence.api.*;
      import org.textcoherence.spi.*;

      public class Together implements FeatureExtractorProvider {
        public String id() {
          return "together";
        }

        public FeatureExtractor create(Settings settings) {
          return new EvidenceExtractor() {
            public int batchSize() {
              return 3;
            }

            public Reading prepare(Analysis text) {
              return prepareAll(List.of(text)).get(0);
            }

            public List<Reading> prepareAll(List<Analysis> texts) {
              Evidence size = Evidence.builder().add(Location.ofText(), "together:texts", texts.size()).build();
              return Collections.<Reading>nCopies(texts.size(), order -> size);
            }
          };
        }
      }
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void buildSoundAndBrokenPlugins() throws IOException {
    Path rows = Files.writeString(folder.resolve("Rows.java"), SOURCE);
    Path together = Files.writeString(folder.resolve("Together.java"), BATCHING_SOURCE);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, rows.toString(), together.toString()))
        .isZero();
    writeJar("rows.jar", "Rows");
    writeJar("together.jar", "Together");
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grid --parser mine",
        "grid --parser corenlp",
        "grid --coref mine",
        "grid --roles mine",
        "features --features rows",
        "score --model mine",
        "score --model neural"
      })
  void anUnknownProviderNamesTheFlagThatAddsOne(String command) {
    Run.of(command + " ?", HEAT_PUMP).failed(2, "--plugins");
  }

  @Test
  void aPluginThatThrowsFailsOneDocument() {
    Run run = Run.of("features --format jsonl --plugins ? --features rows - ?", folder, HEAT_PUMP);
    run.failed(1, "rows.jar", "by zero", "1 of 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"score", "rank"})
  void aModelThatGainsByItGetsSeveralTextsAtOnce(String command) throws IOException {
    Path model = folder.resolve(command + ".model");
    URL[] jar = {folder.resolve("together.jar").toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(jar, getClass().getClassLoader());
        Pipeline pipeline =
            Pipeline.builder().classLoader(loader).features(List.of("together")).build()) {
      Model.of(pipeline.recipe(), LinearModel.of(FeatureVector.of("together:texts", 1)))
          .save(model);
    }

    assertThat(
            Run.of("? --format jsonl --plugins ? --model ? ?", command, folder, model, Run.DRAFTS)
                .field("score"))
        .containsExactly("3.0", "3.0", "3.0", "2.0", "2.0");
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
      try (DirectoryStream<Path> classes = Files.newDirectoryStream(folder, provider + "*.class")) {
        for (Path compiled : classes) {
          jar.putNextEntry(new JarEntry(compiled.getFileName().toString()));
          Files.copy(compiled, jar);
        }
      }
    }
  }
}
