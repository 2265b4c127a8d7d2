package org.textcoherence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.score.Ranked;
import org.textcoherence.score.Score;
import org.textcoherence.text.Limits;
import org.textcoherence.text.Text;

class CoherenceTest {
  private final Coherence coherence = Toys.builder().build();

  @Test
  void scoresEveryFormOfTextAlike() {
    Score score = coherence.score(Toys.FLOWING);

    assertThat(score.value()).isCloseTo(1 / 3.0, within(1e-12));
    assertThat(score.sentences()).isEqualTo(4);
    assertThat(score).hasToString("0.3333");
    assertThat(
            List.of(
                Text.ofSentences(List.of(Toys.FLOWING.split("(?<=\\.) "))),
                Text.ofMarkdown("# Title\n\n" + Toys.FLOWING.replace("Ann", "*Ann*")),
                Text.of(Toys.PARSER.parse(Toys.FLOWING)),
                Text.of(coherence.grid(Toys.FLOWING))))
        .allSatisfy(text -> assertThat(coherence.score(text)).isEqualTo(score));
  }

  @ParameterizedTest
  @CsvSource({"'',no sentences", "Ann met Bob.,only one sentence", "it rains. it pours.,no entity"})
  void saysWhyAScoreIsUndefined(String text, String reason) {
    Score score = coherence.score(text);

    assertThat(score.reason().orElseThrow()).contains(reason);
    assertThat(score.asOptional()).isEmpty();
    assertThatThrownBy(score::value).hasMessageContaining(reason);
  }

  @Test
  void aBlankSentenceDoesNotCountAsTheSecond() {
    assertThat(coherence.score(Text.ofSentences(List.of("Ann met Bob.", " "))).isDefined())
        .isFalse();
  }

  @Test
  void ranksTheBestFirstAndTheUndefinedLast() {
    List<Ranked<String>> ranking =
        coherence.rank(List.of("", Toys.BROKEN, Toys.FLOWING, Toys.BROKEN));

    assertThat(ranking).extracting(Ranked::index).containsExactly(2, 1, 3, 0);
    assertThat(ranking).extracting(Ranked::rank).containsExactly(1, 2, 3, 4);
    assertThat(ranking.get(0).text()).isEqualTo(Toys.FLOWING);
  }

  @Test
  void scoresAStreamAsItScoresEachText() {
    List<Text> texts =
        IntStream.range(0, 300).mapToObj(n -> Text.ofSentences(Toys.chain("A", n % 9))).toList();

    assertThat(coherence.scoreAll(texts.stream()))
        .containsExactlyElementsOf(texts.stream().map(coherence::score).toList());
  }

  @Test
  void refusesATextPastTheLimit() {
    Coherence strict = Toys.builder().limits(Limits.defaults().withCharacters(10)).build();

    assertThatThrownBy(() -> strict.score(Toys.FLOWING))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("51 characters", "limit is 10");
  }

  @Test
  void anUnknownModelListsTheBundledOnes() {
    assertThatThrownBy(() -> Toys.builder().model("genral").build())
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("'genral'", "general, summary, paper, lsa, graph");
  }

  @Test
  void withoutAParserOnThePathItSaysWhatToAdd() {
    assertThatThrownBy(() -> Coherence.builder().model(Toys.model()).build())
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("org.textcoherence:coherence-opennlp");
  }

  @Test
  void withoutAParserItStillScoresDocuments() {
    Coherence bare = Coherence.builder().model(Toys.model()).withoutParser().build();

    assertThat(bare.score(Text.of(Toys.PARSER.parse(Toys.FLOWING))))
        .isEqualTo(coherence.score(Toys.FLOWING));
    assertThatThrownBy(() -> bare.score(Toys.FLOWING)).hasMessageContaining("without a parser");
  }

  @Test
  void theBuilderWinsOverAPropertyAndAPropertyOverTheModel() {
    System.setProperty("coherence.coreference", "given");
    try {
      assertThat(Toys.builder().build().pipeline().recipe().coreference()).isEqualTo("given");
      assertThat(Toys.builder().coreference("none").build().pipeline().recipe().coreference())
          .isEqualTo("none");
    } finally {
      System.clearProperty("coherence.coreference");
    }
  }

  @Test
  void aPropertyChoosesTheModel(@TempDir Path folder) {
    Toys.model().withProvenance("data", "toys").save(folder.resolve("m"));
    System.setProperty("coherence.model", folder.resolve("m").toString());
    try {
      assertThat(Coherence.builder().withoutParser().build().model().provenance())
          .containsEntry("data", "toys");
    } finally {
      System.clearProperty("coherence.model");
    }
  }
}
