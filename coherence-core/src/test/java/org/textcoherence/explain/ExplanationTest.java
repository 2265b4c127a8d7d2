package org.textcoherence.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.judging.Judgement;
import org.textcoherence.text.Text;

class ExplanationTest {
  private static final String RIVER = "The river cut off the village.";
  private static final String VILLAGE = "The village had no bridge.";

  @Test
  void sumsContributionsByFamily() {
    FeatureVector parts = FeatureVector.of(Map.of("a:b:c", 1.0, "a:d", -3.0, "e:mean", 2.5));
    Explanation explanation =
        Samples.explain(Text.of(Samples.document(List.of(RIVER, VILLAGE))), parts);

    assertThat(explanation.contributions())
        .extracting(Contribution::feature, Contribution::family, Contribution::value)
        .containsExactly(
            tuple("a:d", "a", -3.0), tuple("e:mean", "e", 2.5), tuple("a:b:c", "a", 1.0));
    assertThat(explanation.contributionsByFamily())
        .containsExactly(entry("e", 2.5), entry("a", -2.0));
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
    Document swapped = Samples.document(List.of(RIVER, VILLAGE)).reorder(List.of(1, 0));

    assertThat(Samples.GENERAL.explain(Text.of(swapped)).transitions())
        .extracting(Transition::start, Transition::end)
        .containsExactly(tuple(0, (RIVER + " " + VILLAGE).length()));
  }

  @Test
  void anEmptyTextHasOnlyItsReason() {
    Explanation explanation = Samples.explain();

    assertThat(explanation)
        .hasToString(
            "Score: undefined: the text has no sentences, and coherence needs at least two");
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
    Explanation explanation = Samples.bundled("paper").explain(Text.of(grid));

    assertThat(explanation.weakestTransitions(1))
        .extracting(Transition::from, Transition::end)
        .containsExactly(tuple(2, 0));
    assertThat(explanation.findings()).isEmpty();
    assertThat(explanation.toString()).doesNotContain("No findings");
  }

  @Test
  void aModelWhoseEvidenceLiesNowhereSaysSo() {
    Explanation explanation =
        Samples.explain(
            Text.of(Samples.document(List.of(RIVER, RIVER))),
            FeatureVector.of(Map.of("a:up", 2.0, "b:down", -0.5)));

    assertThat(explanation.isLocated()).isFalse();
    assertThat(explanation)
        .hasToString(
            """
            Score: 1.5000
            No findings: this model cannot point to places in a text
            Transitions:
              1 -> 2: 0.71, shares river, village
            Contributions by family:
              +2.0000 a
              -0.5000 b
            Largest contributions:
              +2.0000 a:up
              -0.5000 b:down""");
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "graph", "lsa"})
  void aBaselineFindsTheBreakByItsOwnEvidence(String model) {
    Text text =
        Text.of(
            Samples.withSubjects(
                Samples.document(
                    List.of(
                        "The river met the village.",
                        "The river hit the village.",
                        "The village had a river.",
                        "A piano met a violin.",
                        "The piano hit the violin."))));
    Judgement judgement = Samples.bundled(model).judge(text);
    Explanation explanation = Explanation.of(judgement, Set.of());

    assertThat(explanation.weakestTransitions(1)).extracting(Transition::to).containsExactly(3);
    assertThat(explanation.findings()).extracting(Finding::sentence).containsOnly(3);
    assertThat(judgement.evidence().pieces().stream().mapToDouble(judgement::cost).sum())
        .isCloseTo(-explanation.score().value(), within(1e-9));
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
        "The\u001b[2J river\nrose over the high" + "\uD83C\uDF0A".repeat(100) + " village.";

    assertThat(Samples.explain(sentence, sentence).findings().get(0).message())
        .hasSizeLessThan(120)
        .doesNotContainPattern("\\p{Cc}|\\p{Cs}");
  }
}
