package org.textcoherence.neural;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.Coherence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.model.Model;
import org.textcoherence.neural.internal.evidence.Probe;
import org.textcoherence.neural.internal.hub.Repository;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.text.Limits;

/** Checks the file of the model {@code neural}, without its language model. */
class ShippedModelTest {
  private final Model model = Model.named("neural", Limits.defaults());

  @Test
  void holdsWhatGeneralLearnt() {
    Recipe general = Model.bundled("general").recipe();
    for (String extractor : general.features()) {
      assertThat(model.recipe().payload(extractor).map(ByteBuffer::wrap))
          .as("'%s' differs from general's; run neural.BuildNeural", extractor)
          .isEqualTo(general.payload(extractor).map(ByteBuffer::wrap));
    }
  }

  @Test
  void holdsTheBundledProbe() {
    assertThat(model.recipe().payload("neural").orElseThrow())
        .as("run neural.BuildNeural")
        .endsWith(Probe.bundled().toBytes());
  }

  @Test
  void likesGainAndDislikesDoubtAndIllHealth() {
    FeatureVector weights = ((LinearModel) model.scorer().orElseThrow()).weights();
    assertThat(weights.asMap())
        .containsKeys("neural:gain", "neural:doubt", "neural:foreign", "health:repetition")
        .allSatisfy(
            (name, weight) -> {
              if (name.startsWith("neural:") || name.startsWith("health:")) {
                boolean loss = name.matches("neural:(doubt|foreign|misplaced)|health:.*");
                assertThat(weight < 0).as(name).isEqualTo(loss);
              }
            });
  }

  @Test
  void fitsThePinnedLanguageModelAndNoOther(@TempDir Path folder) {
    assertThat(new String(model.recipe().payload("neural").orElseThrow(), US_ASCII))
        .startsWith(Repository.DEFAULT.checksums().get("model.safetensors"));
    Coherence.Builder other =
        Coherence.builder()
            .model("neural")
            .setting("neural.model", new TinyModel().writeTo(folder));
    assertThatThrownBy(other::build)
        .isInstanceOf(ModelFileException.class)
        .hasMessageContaining("train a model");
  }
}
