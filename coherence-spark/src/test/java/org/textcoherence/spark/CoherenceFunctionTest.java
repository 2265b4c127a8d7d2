package org.textcoherence.spark;

import static java.util.function.Function.identity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.textcoherence.spark.Samples.TEXTS;
import static org.textcoherence.spark.Samples.saveModel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.ModelFileException;

class CoherenceFunctionTest {
  @TempDir Path folder;

  @Test
  void givesTheLibrarysScoreOrNull() throws IOException {
    Path file = saveModel(folder.resolve("my.model"), 2);
    List<Double> expected = Samples.scores(file.toString());
    CoherenceFunction function = CoherenceFunction.of(file);
    Files.delete(file);

    assertThat(TEXTS.stream().map(function::call)).isEqualTo(expected);
    assertThat(expected.subList(0, 3)).doesNotContainNull().doesNotHaveDuplicates();
    assertThat(expected.subList(3, 6)).containsOnlyNulls();
    assertThat(function.call("Too long. ".repeat(500_001))).isNull();
  }

  @Test
  void aModelLoadsOnceUnlessItsFileChanges() {
    Path file = saveModel(folder.resolve("my.model"), 1);
    Coherence first = ShippedModel.named(file.toString()).use(identity());
    assertThat(ShippedModel.named(file.toString()).use(identity())).isSameAs(first);
    assertThat(ShippedModel.named(saveModel(file, 2).toString()).use(identity()))
        .isNotSameAs(first);
  }

  @Test
  void aModelsOwnSpaceMayLieElsewhere() throws IOException {
    Path space = Files.writeString(folder.resolve("vectors.txt"), "storm 1 0\nroad 0 1\n");
    CoherenceFunction function =
        CoherenceFunction.of(saveModel(folder.resolve("my.model"), 3, space.toString()));
    Path moved = Files.move(space, folder.resolve("moved.txt"));
    String text = "The storm came. The storm went.";
    assertThatThrownBy(() -> function.call(text)).hasMessageContaining("vectors.txt");
    assertThat(function.withSpace(moved.toString()).call(text)).isEqualTo(3);
  }

  @Test
  void thePercentileIsTheLibrarysOrNull() {
    PercentileFunction function = CoherenceFunction.of("general").percentile();

    assertThat(TEXTS.stream().map(function::call)).isEqualTo(Samples.percentiles());
  }

  @Test
  void markupIsNotScored() {
    CoherenceFunction plain = CoherenceFunction.of("general");

    assertThat(plain.withMarkup("markdown").call(Samples.MARKDOWN))
        .isEqualTo(plain.withMarkup("HTML").call(Samples.HTML))
        .isEqualTo(plain.call(TEXTS.get(1)))
        .isNotEqualTo(plain.call(Samples.HTML));
  }

  @Test
  void aBadChoiceFailsOnTheDriver() {
    CoherenceFunction own = CoherenceFunction.of(saveModel(folder.resolve("my.model"), 1));

    assertThatThrownBy(own::percentile).hasMessageContaining("no percentiles");
    assertThatThrownBy(() -> own.withMarkup("tex")).hasMessageContaining("markdown or html");
    assertThatThrownBy(() -> own.withThreads(0)).hasMessageContaining("threads");
    assertThatThrownBy(() -> own.segments().withMaxSize(5).withOverlap(5))
        .hasMessageContaining("overlap");
    assertThatThrownBy(() -> CoherenceFunction.of("neural"))
        .hasMessageContaining("coherence-neural");
  }

  @Test
  void aBadModelFailsOnTheDriver() throws IOException {
    assertThatThrownBy(() -> CoherenceFunction.of("genral"))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("general");
    Path file = Files.writeString(folder.resolve("my.model"), "not a model");
    assertThatThrownBy(() -> CoherenceFunction.of(file)).isInstanceOf(ModelFileException.class);
  }
}
