package org.textcoherence.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.textcoherence.Toys;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.text.Text;

class EvaluatorTest {
  private final Evaluator evaluator = Evaluator.of(Toys.builder().build());

  /** The toy model gives a chain of n sentences 1 / (n - 1), so shorter is better. */
  private static Example.Builder chain(int size) {
    return Example.builder("chain" + size, Text.ofSentences(Toys.chain("N", size)));
  }

  private static Example against(String better, String worse, int times) {
    return Example.builder("id", Text.of(better))
        .permutedTexts(Collections.nCopies(times, Text.of(worse)))
        .build();
  }

  @Test
  void aTieOrAnUndefinedScoreIsWrong() {
    Evaluation evaluation =
        evaluator.evaluate(
            Corpus.of(
                List.of(
                    against(Toys.FLOWING, Toys.BROKEN, 2),
                    against(Toys.FLOWING, Toys.FLOWING, 1),
                    against("", Toys.BROKEN, 1))));

    assertThat(evaluation.accuracy().orElseThrow().value()).isEqualTo(0.5);
    assertThat(evaluation.undefined()).isOne();
  }

  @Test
  void theIntervalResamplesDocumentsAndNotPairs() {
    IntFunction<Estimate> accuracy =
        times -> {
          List<Example> examples = new ArrayList<>();
          examples.addAll(Collections.nCopies(10, against(Toys.FLOWING, Toys.BROKEN, times)));
          examples.addAll(Collections.nCopies(10, against(Toys.BROKEN, Toys.FLOWING, times)));
          return evaluator.evaluate(Corpus.of(examples)).accuracy().orElseThrow();
        };

    assertThat(accuracy.apply(1).low()).isCloseTo(0.28, within(0.04));
    assertThat(accuracy.apply(50)).hasToString(accuracy.apply(1).toString());
  }

  @Test
  void correlatesOverallAndWithinGroups() {
    Evaluation evaluation =
        evaluator.evaluate(
            Corpus.of(
                List.of(
                    chain(2).group("a").rating(2).build(),
                    chain(3).group("a").rating(1).build(),
                    chain(5).group("b").rating(4).build(),
                    chain(9).group("b").rating(3).build())));
    Correlation overall = evaluation.correlation().orElseThrow();

    assertThat(overall.pearson().value()).isCloseTo(-0.5421, within(1e-4));
    assertThat(overall.spearman().value()).isCloseTo(-0.6, within(1e-9));
    assertThat(overall.kendall().value()).isCloseTo(-1 / 3.0, within(1e-9));
    assertThat(evaluation.correlationPerGroup().orElseThrow().spearman().value())
        .isCloseTo(1, within(1e-9));
    assertThat(evaluation.lengthBaseline().orElseThrow().value()).isZero();
  }

  @Test
  void ratersAreLeftOutOneAtATime() {
    Corpus corpus =
        Corpus.of(
            List.of(
                chain(2).ratings(List.of(1.0, 1.0, 1.0)).build(),
                chain(3).ratings(List.of(2.0, 2.0, 3.0)).build(),
                chain(4).ratings(List.of(3.0, 3.0, 2.0)).build()));

    assertThat(evaluator.evaluate(corpus).raterAgreement())
        .hasValueCloseTo((Math.sqrt(3) + 0.5) / 3, within(1e-9));
  }

  @Test
  void theSignTestCountsEachDocumentOnce() {
    Corpus corpus =
        Corpus.of(
            List.of(against(Toys.FLOWING, Toys.BROKEN, 8), against(Toys.BROKEN, Toys.FLOWING, 2)));
    Model contrary =
        Model.of(Preset.PAPER.recipe(), LinearModel.of(FeatureVector.of("grid:2+:OS", -1)));
    Evaluation ours = evaluator.evaluate(corpus);

    Evaluation theirs = Evaluator.of(Toys.of(contrary)).evaluate(corpus);

    assertThat(ours.signTest(theirs)).hasToString("1 wins, 1 losses, p = 1.00");
    SignTest byPair = ours.signTestByPair(theirs);
    assertThat(List.of(byPair.wins(), byPair.losses())).containsExactly(8, 2);
    assertThat(byPair.probability()).isCloseTo(112 / 1024.0, within(1e-9));
    Corpus rated =
        Corpus.of(
            IntStream.range(2, 8).mapToObj(size -> chain(size).rating(-size).build()).toList());
    assertThat(
            evaluator
                .evaluate(rated)
                .signTest(Evaluator.of(Toys.of(contrary)).evaluate(rated))
                .wins())
        .isEqualTo(3);
    assertThat(ours.signTest(ours).probability()).isOne();
    assertThatThrownBy(() -> ours.signTest(evaluator.evaluate(Corpus.of(Toys.chains(1, 3)))))
        .hasMessageContaining("same pairs");
  }

  @Test
  void measuresOrderingAndInsertion() {
    Corpus backwards =
        Corpus.of(List.of(Example.of("id", Text.ofSentences(Lists.reverse(Toys.chain("N", 5))))));

    assertThat(evaluator.ordering(Corpus.of(Toys.chains(3, 5))).value()).isOne();
    assertThat(evaluator.insertion(Corpus.of(Toys.chains(3, 5))).value()).isOne();
    assertThat(evaluator.ordering(backwards).value()).isEqualTo(-1);
    assertThat(evaluator.insertion(backwards).value()).isZero();
  }
}
