package org.textcoherence.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.score.Score;

class ExplanationTest {
  private static final String RIVER = "The river cut off the village.";
  private static final String VILLAGE = "The village had no bridge.";

  @Test
  void sumsContributionsByFamily() {
    FeatureVector parts =
        FeatureVector.of(Map.of("grid:a:b", 1.0, "grid:c", -3.0, "lsa:mean", 2.5, "model", 0.25));
    Explanation explanation = Samples.explain(Samples.analyze(List.of(RIVER, VILLAGE)), parts);

    assertThat(explanation.contributions())
        .extracting(Contribution::feature, Contribution::family, Contribution::value)
        .containsExactly(
            tuple("grid:c", "grid", -3.0),
            tuple("lsa:mean", "lsa", 2.5),
            tuple("grid:a:b", "grid", 1.0),
            tuple("model", "model", 0.25));
    assertThat(explanation.contributionsByFamily())
        .containsExactly(entry("lsa", 2.5), entry("grid", -2.0), entry("model", 0.25));
  }

  @Test
  void aTransitionStepsOverBlankSentences() {
    assertThat(Samples.explain(RIVER, "", VILLAGE).transitions())
        .extracting(
            Transition::from,
            Transition::to,
            Transition::start,
            Transition::end,
            Transition::sharedEntities)
        .containsExactly(tuple(0, 2, 0, (RIVER + "  " + VILLAGE).length(), List.of("village")));
  }

  @Test
  void offsetsStayARangeInAReorderedDocument() {
    Analysis given = Samples.analyze(List.of(RIVER, VILLAGE));
    Document swapped = given.document().reorder(List.of(1, 0));
    Analysis analysis = Analysis.of(swapped, List.of(), List.of(given.roles(1), given.roles(0)));

    assertThat(Samples.explain(analysis, FeatureVector.empty()).transitions())
        .extracting(Transition::start, Transition::end)
        .containsExactly(tuple(0, (RIVER + " " + VILLAGE).length()));
  }

  @Test
  void anEmptyTextHasOnlyItsReason() {
    Score undefined = Score.undefined("the text has no sentences", 0);
    Explanation explanation =
        Explanation.of(Samples.analyze(List.of()), undefined, FeatureVector.of("a:b", 1));

    assertThat(explanation).hasToString("Score: undefined: the text has no sentences");
    assertThat(explanation.contributions()).isEmpty();
  }

  @Test
  void anotherLanguageGetsNoStrengthsAndNoFindings() {
    String french = "Le pont est fermé et les voitures ne peuvent pas passer dans la ville.";
    Explanation explanation = Samples.explain(french, french, french);

    assertThat(explanation.transitions()).isEmpty();
    assertThat(explanation.findings()).isEmpty();
  }

  @Test
  void aBareGridIsWeakestWhereItsColumnsChange() {
    EntityGrid grid = EntityGrid.of(6, List.of(Column.of("a", "SSO---"), Column.of("b", "---SOS")));
    Explanation explanation = Samples.explain(Analysis.of(grid), FeatureVector.of("grid:x", 1));

    assertThat(explanation.weakestTransitions(1))
        .extracting(Transition::from, Transition::end)
        .containsExactly(tuple(2, 0));
    assertThat(explanation.findings()).isEmpty();
    assertThat(explanation.toString()).doesNotContain("No findings");
  }

  @Test
  void printsEachSection() {
    assertThat(Samples.explain(RIVER, RIVER).toString().replaceFirst("2: [01]\\.\\d\\d", "2: s"))
        .isEqualTo(
            """
            Score: 1.5000
            Findings:
              repetition [31, 61): Sentence 2, "The river cut off the village.", repeats sentence 1 word for word.
            Transitions:
              1 -> 2: s, shares river, village
            Contributions by family:
              +2.0000 a
              -0.5000 b
            Largest contributions:
              +2.0000 a:up
              -0.5000 b:down""");
  }

  @Test
  void theReportOnALongTextIsShort() {
    Explanation explanation = Samples.ofLength(2000);

    assertThat(explanation.transitions()).hasSize(1999);
    assertThat(explanation.toString()).hasSizeLessThan(3000).contains("and 1989 more");
  }

  @Test
  void aMessageIsOneShortLineThatCannotSteerATerminal() {
    String sentence =
        "The\u001b[2J river\nrose over the " + "\uD83C\uDF0A".repeat(100) + " village.";

    assertThat(Samples.explain(sentence, sentence).findings().get(0).message())
        .hasSizeLessThan(120)
        .doesNotContainPattern("\\p{Cc}|\\p{Cs}");
  }
}
