package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.hipparchus.stat.descriptive.moment.StandardDeviation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.text.Text;

/**
 * Models that the second release stored, against the scores that it gave. If this fails, fix the
 * code and not the files: users have files like these.
 */
class StoredModelsTest {
  private static final Path FOLDER = Fixtures.RESOURCES.resolve("release-2");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "general",
        "summary",
        "preset-paper",
        "preset-lsa",
        "preset-discourse",
        "preset-domain",
        "preset-general"
      })
  void keepsItsRankingOfPlainProse(String model) throws IOException {
    List<Text> prose =
        Files.readAllLines(FOLDER.resolve("prose.txt")).stream().map(Text::of).toList();

    assertThat(new SpearmansCorrelation().correlation(scores(model, prose), released(model)))
        .isGreaterThanOrEqualTo(0.95);
  }

  @Test
  @Tag("language-model")
  void neuralKeepsItsRankingOfPlainProse() throws IOException {
    keepsItsRankingOfPlainProse("neural");
  }

  @ParameterizedTest
  @CsvSource({"preset-paper, 1e-9", "preset-lsa, 1e-9", "preset-domain, 0.1"})
  void keepsItsScoresOnGivenTrees(String model, double deviations) throws IOException {
    double[] released = released(model);
    try (Reader in = Files.newBufferedReader(FOLDER.resolve("prose.conllu"))) {
      List<Text> trees =
          Conllu.read(in, "prose.conllu").map(each -> Text.of(each.document())).toList();

      assertThat(scores(model, trees))
          .containsExactly(
              released, within(deviations * new StandardDeviation().evaluate(released)));
    }
  }

  private static double[] scores(String model, List<Text> texts) {
    try (Coherence coherence =
        Coherence.builder().model(FOLDER.resolve(model + ".model")).build()) {
      return texts.stream().mapToDouble(text -> coherence.score(text).value()).toArray();
    }
  }

  private static double[] released(String model) throws IOException {
    return Files.readAllLines(FOLDER.resolve(model + ".scores")).stream()
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
