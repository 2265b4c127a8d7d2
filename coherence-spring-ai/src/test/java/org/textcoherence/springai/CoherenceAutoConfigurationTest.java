package org.textcoherence.springai;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.textcoherence.Coherence;
import org.textcoherence.model.Model;

class CoherenceAutoConfigurationTest {
  @EnableAutoConfiguration
  static class Application {}

  private final ApplicationContextRunner application =
      new ApplicationContextRunner().withUserConfiguration(Application.class);

  @Test
  void theDefaultIsOneCoherenceWithTheModelGeneral() {
    application
        .withPropertyValues("coherence.model=")
        .run(
            context ->
                assertThat(context.getBean(Coherence.class).model().provenance())
                    .isEqualTo(Model.bundled("general").provenance()));
  }

  @Test
  void propertiesChooseTheModelTheStagesAndTheLimit() {
    application
        .withPropertyValues(
            "coherence.model=lsa", "coherence.coreference=rules", "coherence.max-characters=99")
        .run(
            context -> {
              Coherence coherence = context.getBean(Coherence.class);
              assertThat(coherence.pipeline().recipe().features()).containsExactly("lsa");
              assertThat(coherence.pipeline().recipe().coreference()).isEqualTo("rules");
              assertThat(coherence.pipeline().limits().characters()).isEqualTo(99);
            });
  }

  @Test
  void checksMayBeSwitchedOff() {
    application
        .withPropertyValues("coherence.without-checks=loop, empty")
        .run(context -> assertThat(context.getBean(Coherence.class).check("").passes()).isTrue());
  }

  @Test
  void aModelMayBeAResource(@TempDir Path folder) throws IOException {
    Model.bundled("graph").withProvenance("data", "ours").save(folder.resolve("own.model"));

    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      application
          .withClassLoader(loader)
          .withPropertyValues("coherence.model=classpath:own.model")
          .run(
              context ->
                  assertThat(context.getBean(Coherence.class).model().provenance())
                      .containsEntry("data", "ours"));
    }
  }

  @Test
  void theApplicationsOwnBeanWins() {
    Coherence own = Coherence.builder().model("graph").build();

    application
        .withBean(Coherence.class, () -> own)
        .withPropertyValues("coherence.model=missing", "coherence.cluster=of-another-library")
        .run(context -> assertThat(context).getBean(Coherence.class).isSameAs(own));
  }

  @ParameterizedTest
  @CsvSource({
    "model=genral, The bundled models are general",
    "model=classpath:absent.model, fix coherence.model",
    "modle=lsa, coherence.modle",
    "parser=absent-parser, absent-parser",
    "roles=absent-roles, absent-roles",
    "settings.absent.key=1, absent.key",
    "without-checks=lop, lop",
    "threads=0, number of threads is 0"
  })
  void aBadPropertyFailsTheStartAndIsNamed(String property, String message) {
    application
        .withPropertyValues("coherence." + property)
        .run(context -> assertThat(context).getFailure().hasStackTraceContaining(message));
  }
}
