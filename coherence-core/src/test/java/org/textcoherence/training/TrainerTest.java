package org.textcoherence.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Scorer;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.text.Text;

class TrainerTest {
  private final Corpus chains = Corpus.of(Toys.chains(10, 5));
  private final Trainer trainer = Trainer.of(Toys.pipeline().build());

  @ParameterizedTest
  @EnumSource(names = {"PAPER", "DISCOURSE", "DOMAIN"})
  void learnsWithoutLabelsToPreferTheOriginal(Preset preset) {
    Coherence coherence = Toys.of(Trainer.of(Toys.pipeline().preset(preset).build()).train(chains));

    assertThat(coherence.score(Toys.FLOWING).value())
        .isGreaterThan(coherence.score(Toys.BROKEN).value());
  }

  @Test
  void theSeedDecidesTheModelAndTheThreadsDoNot() {
    Optional<Scorer> scorer = trainer.withThreads(1).train(chains).scorer();

    assertThat(trainer.withThreads(5).train(chains).scorer()).isEqualTo(scorer);
    assertThat(trainer.withSeed(2).train(chains).scorer()).isNotEqualTo(scorer);
  }

  @Test
  void tuningFindsTheLengthThatTheDataNeeds() {
    // Both grids have the same transitions of length two, whatever the salience.
    Function<String, Text> grid =
        cells -> Text.of(EntityGrid.of(cells.length(), List.of(Column.of("e", cells))));
    Example example =
        Example.builder("id", grid.apply("-S-O-"))
            .permutedTexts(List.of(grid.apply("-O-S-")))
            .build();

    Model model = trainer.withTuning(true).train(Corpus.of(Collections.nCopies(10, example)));

    assertThat(model.recipe().settings().asMap()).containsEntry("max-length", "3");
  }

  @Test
  void dataThatYieldsNoPairIsRefusedWithTheReason() {
    Example rated = Example.builder("id", Text.of(Toys.FLOWING)).rating(3).build();
    Map<Corpus, String> reasons =
        Map.of(
            Corpus.of(List.of()), "holds no text",
            Corpus.ofTexts(List.of("Ann met Bob.", "")), "two different sentences",
            Corpus.ofTexts(List.of("it rains. it pours.")), "no entity",
            Corpus.of(List.of(rated, rated)), "different ratings");

    reasons.forEach(
        (corpus, reason) ->
            assertThatThrownBy(() -> trainer.train(corpus))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(reason));
  }

  @Test
  void withoutARankerItSaysWhatToAddBeforeItReadsTheCorpus() {
    Corpus unread = Corpus.streaming(() -> Stream.of((Example) null));

    assertThatThrownBy(() -> Trainer.of(Pipeline.builder().withoutParser().build()).train(unread))
        .hasMessageContaining("org.textcoherence:coherence-svm");
  }
}
