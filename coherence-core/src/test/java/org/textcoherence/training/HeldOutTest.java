package org.textcoherence.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.textcoherence.Toys;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.LinearModel;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Damage;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.spi.FeatureExtractor;

class HeldOutTest {
  @Test
  void reportsTheAccuracyOnDocumentsThatWereHeldOut() {
    Model model = Trainer.of(Toys.pipeline().build()).train(Corpus.of(Toys.chains(20, 6)));

    assertThat(model.provenance())
        .containsEntry("held-out accuracy", "100.0% of 80 pairs from 4 documents")
        .containsEntry("pairs", "400");
  }

  @Test
  void warnsWhenThatIsNearChance() {
    FeatureExtractor noise =
        text ->
            FeatureVector.of(
                "noise:hash", new Random(text.document().toString().hashCode()).nextGaussian());
    Trainer trainer =
        Trainer.of(Toys.pipeline().features(List.of("noise")).extractor("noise", noise).build());

    assertThat(logOf(() -> trainer.train(Corpus.of(Toys.chains(100, 6))))).contains("near chance");
    assertThat(
            logOf(() -> Trainer.of(Toys.pipeline().build()).train(Corpus.of(Toys.chains(20, 6)))))
        .doesNotContain("near chance");
  }

  @Test
  void theGeneralPresetSaysHowMuchProseItNeeds() {
    Trainer trainer =
        Trainer.of(Pipeline.builder().preset(Preset.GENERAL).parser(Toys.PARSER).build());

    assertThatThrownBy(() -> trainer.train(Corpus.of(Toys.chains(5, 6))))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("at least 30 texts", "300 sentences", "5 texts with 30 sentences");
  }

  @Test
  void twoTextsOfTwoSentencesAreEnoughForTheDefaultCorruptions() {
    Model model =
        Trainer.of(Toys.pipeline().preset(Preset.DISCOURSE).build())
            .train(Corpus.of(Toys.chains(2, 2)));

    assertThat(model.provenance()).containsKey("pairs").doesNotContainKey("held-out accuracy");
  }

  @Test
  void aCallersDamageTeachesAWeightBesideTheAnchoredOnes() {
    Damage shouting =
        new Damage() {
          @Override
          public String id() {
            return "shout";
          }

          @Override
          public List<Integer> apply(List<Integer> passage, Stock stock, Random random) {
            List<Integer> worse = new ArrayList<>(passage);
            worse.set(
                0, stock.write(stock.sentence(passage.get(0)).text().toUpperCase(Locale.ROOT)));
            return worse;
          }
        };
    FeatureExtractor loudness =
        text -> FeatureVector.of("loud:met", text.document().toString().contains("MET") ? 1 : 0);
    Pipeline pipeline =
        Pipeline.builder()
            .preset(Preset.GENERAL)
            .parser(Toys.PARSER)
            .extractor("loud", loudness)
            .build();

    Model model =
        Trainer.of(pipeline).train(Corpus.of(Toys.chains(60, 6)).withDamages(List.of(shouting)));

    FeatureVector weights = ((LinearModel) model.scorer().orElseThrow()).weights();
    assertThat(weights.get("loud:met")).isLessThan(-1);
    FeatureVector anchor =
        ((LinearModel) Model.bundled("general").scorer().orElseThrow()).weights();
    assertThat(weights.get("health:stuffing") / anchor.get("health:stuffing")).isBetween(0.9, 1.1);
    assertThat(model.provenance().get("pairs from")).contains("shout");
  }

  private static String logOf(Runnable work) {
    PrintStream before = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      work.run();
    } finally {
      System.setErr(before);
    }
    return log.toString(UTF_8);
  }
}
