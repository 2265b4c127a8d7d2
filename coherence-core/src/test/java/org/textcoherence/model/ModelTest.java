package org.textcoherence.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.score.Score;
import org.textcoherence.spi.Ranker;
import org.textcoherence.support.storage.Envelope;
import org.textcoherence.testkit.Generators;
import org.textcoherence.text.Limits;
import org.textcoherence.text.Text;
import org.textcoherence.training.Trainer;

class ModelTest {
  @TempDir Path folder;

  /** Scores the square of one feature. */
  private record Squaring(byte[] payload) implements Scorer {
    @Override
    public double score(FeatureVector features) {
      return payload[0] * Math.pow(features.get("grid:2+:OS"), 2);
    }
  }

  static Model trained() {
    Pipeline pipeline = Toys.pipeline().setting("top", 30).build();
    return Trainer.of(pipeline)
        .train(Corpus.of(Toys.chains(40, 5)).named("chains").withPairsPerText(2));
  }

  static byte[] bytesOf(Model model) throws IOException {
    Path file = Files.createTempFile("coherence", ".model");
    try {
      model.save(file);
      return Files.readAllBytes(file);
    } finally {
      Files.delete(file);
    }
  }

  static Model load(byte[] bytes) {
    return Model.load(new ByteArrayInputStream(bytes), "test", Limits.defaults());
  }

  @Provide
  Arbitrary<List<EntityGrid>> grids() {
    return Generators.grids().list().ofSize(20);
  }

  @Property(seed = "1", tries = 5)
  void aSavedModelScoresAsBefore(@ForAll("grids") List<EntityGrid> grids) throws IOException {
    Model model = trained();
    Coherence before = Toys.of(model);
    Coherence after = Toys.of(load(bytesOf(model)));

    for (EntityGrid grid : grids) {
      assertThat(after.score(Text.of(grid))).isEqualTo(before.score(Text.of(grid)));
    }
    assertThat(after.model().provenance())
        .containsEntry("data", "chains")
        .containsEntry("seed", "1");
    assertThat(bytesOf(after.model())).isEqualTo(bytesOf(model));
  }

  @Test
  void eachKindOfDamageHasItsOwnMessage() throws IOException {
    byte[] whole = bytesOf(Toys.model());
    byte[] altered = whole.clone();
    altered[whole.length / 2] ^= 1;
    byte[] newer = new Envelope("COHERENCE-MODEL\n", 3, "model").seal(new byte[0]);

    assertThatThrownBy(() -> load(Arrays.copyOf(whole, 60))).hasMessageContaining("truncated");
    assertThatThrownBy(() -> load(altered)).hasMessageContaining("altered");
    assertThatThrownBy(() -> load(newer)).hasMessageContaining("too new");
    assertThatThrownBy(() -> Model.load(folder.resolve("none")))
        .isInstanceOf(ModelFileException.class);
    assertThatThrownBy(
            () ->
                Model.load(
                    new ByteArrayInputStream(whole), "m", Limits.defaults().withModelBytes(9)))
        .hasMessageContaining("too large");
  }

  @Test
  void aPluginRankerRestoresItsOwnScorer() throws IOException {
    Model stored = load(bytesOf(Model.of(Preset.PAPER.recipe(), new Squaring(new byte[] {9}))));
    Ranker ranker =
        new Ranker() {
          @Override
          public Scorer train(List<Preference> pairs, long seed) {
            throw new UnsupportedOperationException();
          }

          @Override
          public Scorer restore(byte[] payload) {
            return new Squaring(payload);
          }
        };

    assertThat(Toys.builder().model(stored).ranker(ranker).build().score(Toys.FLOWING).value())
        .isCloseTo(1, within(1e-12));
    assertThatThrownBy(() -> Toys.of(stored)).hasMessageContaining("no ranker 'svm'");
  }

  @Test
  void aPercentileComparesWithTextsOfSimilarLength() {
    List<Score> reference = new ArrayList<>();
    for (int i = 0; i <= 100; i++) {
      reference.addAll(List.of(Score.of(i, 3), Score.of(1000 + i, 30)));
    }
    Model model = Toys.model().withReference(reference);

    assertThat(model.withPercentile(Score.of(25.5, 2), FeatureVector::empty).percentile())
        .hasValue(25.5);
    assertThat(model.withPercentile(Score.of(500, 4), FeatureVector::empty).percentile())
        .hasValue(100);
    assertThat(model.withPercentile(Score.of(500, 900), FeatureVector::empty).percentile())
        .hasValue(0);
    assertThat(
            model
                .withReference(reference.subList(0, 29))
                .withPercentile(Score.of(1, 3), FeatureVector::empty)
                .percentile())
        .isEmpty();
  }
}
