package org.textcoherence.ordering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;
import org.textcoherence.text.Text;

class PairSearchTest {
  private final Counting numbers = new Counting();
  private final Coherence coherence =
      Toys.builder()
          .model(
              Model.of(
                  Recipe.builder().features(List.of("numbers")).build(),
                  LinearModel.of(FeatureVector.of("numbers:size", 1))))
          .extractor("numbers", numbers)
          .build();

  @Test
  void searchesOnPairsAndScoresOnlyTheResult() {
    List<String> given = new ArrayList<>(Toys.chain("N", 9));
    Collections.shuffle(given, new Random(1));

    Ordering ordering = coherence.order(given);

    assertThat(ordering.sentences()).isEqualTo(Toys.chain("N", 9));
    assertThat(ordering.score().value()).isEqualTo(9);
    assertThat(numbers.calls).isEqualTo(2);
  }

  @Test
  void neighboursDecideWhereNothingSaysWhichIsFirst() {
    PairScores chain =
        new PairScores() {
          @Override
          public double precedes(int first, int second) {
            return 0;
          }

          @Override
          public double adjoins(int first, int second) {
            return second == first - 1 ? 3 : -3;
          }
        };

    assertThat(new PairSearch(6, chain).best()).containsExactly(5, 4, 3, 2, 1, 0);
  }

  @Test
  void paragraphsMoveWithTheirHeadingsListsAndCode() {
    String first = "# One\n\nN1 met N2. N2 met N3.\n\n- N3 met N4.";
    String second = "N5 met N6.\n\n```\ncode\n```";
    String third = "## Three\n\nN7 met *N8*.";

    Ordering ordering =
        coherence.order(
            Text.ofMarkdown(String.join("\n\n", third, second, first)), Ordering.Unit.PARAGRAPH);

    assertThat(ordering.order()).containsExactly(2, 1, 0);
    assertThat(ordering.units()).containsExactly(first, second, third);
    assertThat(ordering).hasToString(String.join("\n\n", first, second, third));
  }

  @Test
  void aBookIsRefusedBeforeItIsParsed() {
    assertThatThrownBy(() -> coherence.order(Text.of("Ann met Bob. ".repeat(100_000))))
        .hasMessageContainingAll("at least", "limit is 200");
    assertThatThrownBy(
            () -> coherence.order(Text.of("Ann met Bob.\n\n".repeat(201)), Ordering.Unit.PARAGRAPH))
        .hasMessageContainingAll("201 paragraphs", "limit is 200");
  }

  /** Knows that the number in a sentence's first word rises. */
  private static final class Counting implements FeatureExtractor {
    int calls;

    @Override
    public FeatureVector extract(Analysis analysis) {
      calls++;
      return FeatureVector.of("numbers:size", analysis.document().size());
    }

    @Override
    public Optional<PairScores> pairScores(Analysis analysis) {
      calls++;
      return Optional.of(
          new PairScores() {
            @Override
            public double precedes(int first, int second) {
              return number(second) - number(first);
            }

            @Override
            public double adjoins(int first, int second) {
              return 0;
            }

            private int number(int sentence) {
              return Integer.parseInt(
                  analysis.document().sentence(sentence).token(0).form().substring(1));
            }
          });
    }
  }
}
