package org.textcoherence.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.neural.internal.ModelFolder;
import org.textcoherence.neural.internal.NeuralExtractor;
import org.textcoherence.neural.internal.evidence.Probe;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.spi.Host;
import org.textcoherence.text.Text;

/** Runs probes with known weights on the tiny model. */
class ProbeTest {
  /** Three pools of two layers of 32 units, and the bias. */
  private static final int HEAD = 3 * 2 * 32 + 1;

  private static final String STORM = "A storm damaged the pier.";
  private static final String REPAIR = "The town will mend it in May.";

  @TempDir static Path folder;
  private static Pipeline parser;

  @BeforeAll
  static void load() {
    new TinyModel().writeTo(folder);
    parser = Pipeline.builder().build();
  }

  @AfterAll
  static void close() {
    parser.close();
  }

  private static NeuralExtractor extractor(Probe probe) {
    return new NeuralExtractor(new ModelFolder(folder, "a".repeat(64)), probe, Host.defaults());
  }

  private static Probe seeded() {
    float[] weights = new float[2 * HEAD];
    Random random = new Random(1);
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) random.nextGaussian() / 10;
    }
    return new Probe(weights);
  }

  private static Probe biased(float foreign, float misplaced) {
    float[] weights = new float[2 * HEAD];
    weights[HEAD - 1] = foreign;
    weights[2 * HEAD - 1] = misplaced;
    return new Probe(weights);
  }

  private static Analysis of(String... sentences) {
    return parser.analyze(Text.ofSentences(List.of(sentences)));
  }

  @Test
  void eachHeadGivesItsFeatureUnlessAHeadingExcusesTheSentence() {
    try (NeuralExtractor doubtful = extractor(biased(0, 1.2f))) {
      FeatureVector prose = doubtful.extract(of(STORM, REPAIR));
      assertThat(prose.get("neural:foreign")).isCloseTo(Math.log(2), within(1e-6));
      assertThat(prose.get("neural:misplaced")).isCloseTo(2, within(1e-6));

      FeatureVector sections =
          doubtful.extract(parser.analyze(Text.ofMarkdown(STORM + "\n\n## Plans\n\n" + REPAIR)));
      assertThat(sections.get("neural:foreign")).isLessThan(0.1);
      assertThat(sections.get("neural:misplaced")).isCloseTo(1, within(1e-6));
    }
  }

  @Test
  void aSentencesStatesDependOnAllOfItAndOnNothingLater() {
    String overAWindow = "The crew hauled the nets and ".repeat(10);
    try (NeuralExtractor probed = extractor(seeded())) {
      double sang = misplacedAt(1, probed, of(STORM, overAWindow + "sang.", REPAIR));
      assertThat(misplacedAt(1, probed, of(STORM, overAWindow + "sang.", STORM)))
          .isCloseTo(sang, within(1e-4));
      assertThat(misplacedAt(1, probed, of(STORM, overAWindow + "wept.", REPAIR)))
          .isNotCloseTo(sang, within(1e-4));
    }
  }

  private static double misplacedAt(int sentence, NeuralExtractor extractor, Analysis text) {
    return extractor.prepare(text).judge(text.givenOrder()).pieces().stream()
        .filter(piece -> piece.feature().equals("neural:misplaced"))
        .filter(piece -> piece.location().sentence() == sentence)
        .mapToDouble(Evidence.Piece::value)
        .sum();
  }

  @Test
  void aModelKeepsTheProbeThatItWasTrainedWithOrItsLackOfOne() {
    Analysis text = of(STORM, REPAIR);
    try (NeuralExtractor probed = extractor(seeded());
        NeuralExtractor plain = extractor(null)) {
      assertThat(plain.restore(probed.payload()).extract(text)).isEqualTo(probed.extract(text));
      assertThat(probed.restore(plain.payload()).extract(text)).isEqualTo(plain.extract(text));
      assertThat(plain.extract(text).asMap()).doesNotContainKey("neural:foreign");
    }
  }

  @Test
  void aProbeOfAnotherSizeIsRefused() {
    try (NeuralExtractor other = extractor(new Probe(new float[10]))) {
      assertThatThrownBy(() -> other.extract(of(STORM, REPAIR)))
          .isInstanceOf(ModelFileException.class)
          .hasMessageContaining("train it again");
    }
  }
}
