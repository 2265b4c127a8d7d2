package org.textcoherence.bench.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Mend;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/** The default model on the real parser. */
class GeneralTest {
  private static final Coherence GENERAL = Coherence.create();

  private static final String PUMP =
      "A heat pump moves heat instead of making it. In winter it draws warmth from the outdoor air. "
          + "A compressor then raises the temperature of that warmth. The pump releases the heat into the house. ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "STUFFING|REWORD|Our heat pump is the best heat pump for heat pump buyers who want a heat pump deal.",
        "CUT_OFF|REWORD|The cost of running it depends mostly on the",
        "REPETITION|DELETE|The pump releases the heat into the house.",
        "UNRELATED_SENTENCE|DELETE|Ripe tomatoes make a sweeter sauce when they are roasted with garlic.",
        "PARAPHRASE|DELETE|The heat pump is what releases the heat inside the house."
      })
  void aFaultLowersTheScoreAndIsFoundWithItsMend(
      Finding.Kind kind, Mend.Action action, String fault) {
    Explanation explanation = GENERAL.explain(PUMP + fault);

    assertThat(explanation.score().value()).isLessThan(GENERAL.score(PUMP).value());
    assertThat(explanation.findings())
        .extracting(
            Finding::kind, Finding::start, Finding::end, each -> each.mend().orElseThrow().action())
        .contains(tuple(kind, PUMP.length(), (PUMP + fault).length(), action));
  }

  @Test
  void aJumbleOfUnrelatedSentencesIsNearTheBottom() {
    Score jumble =
        GENERAL.score(
            "The senate passed the budget on Tuesday. Ripe tomatoes make a sweeter sauce. The goalkeeper saved two penalties. "
                + "Glaciers carve deep valleys over centuries. Our printer needs a new cartridge. The violinist tuned her instrument.");

    assertThat(jumble.percentile().orElseThrow()).isLessThan(5);
  }

  @ParameterizedTest
  @CsvSource({
    "Who wrote the novel Pride and Prejudice?, true",
    "How does a heat pump work?, false",
    "Tell me more., false",
    "Why?, false"
  })
  void onlyAContextWithAnotherSubjectPutsAnAnswerOffIt(String question, boolean off) {
    Explanation answer = GENERAL.explain(Text.of(PUMP).withContext(question));

    assertThat(answer.findings())
        .extracting(Finding::label)
        .isEqualTo(off ? List.of("off-subject") : List.of());
    assertThat(answer.score().percentile().orElseThrow() < 10).isEqualTo(off);
  }

  @Test
  void findsAGarbledSentence() {
    assertThat(
            GENERAL
                .explain(
                    PUMP
                        + "Of the it in heat than a pump uses the less of to power the a boiler than.")
                .findings())
        .extracting(Finding::kind, Finding::sentence)
        .contains(tuple(Finding.Kind.GARBLED_SENTENCE, 4));
  }

  @Test
  void soundProseHasNoFindingAndNoConstant() {
    Explanation explanation = GENERAL.explain(PUMP);

    assertThat(explanation.findings()).isEmpty();
    assertThat(explanation.contributions())
        .isNotEmpty()
        .noneMatch(each -> each.feature().endsWith(":base"));
  }

  @Test
  void aHeadingExcusesAChangeOfSubject() {
    String music =
        "The orchestra opened its season with a symphony by Mahler. Critics praised the orchestra and its young "
            + "conductor. The conductor will record the symphony in the spring.";
    Explanation joined = GENERAL.explain(PUMP + music);
    Explanation headed = GENERAL.explain(Text.ofMarkdown(PUMP + "\n\n## Music\n\n" + music));

    assertThat(joined.findings())
        .extracting(Finding::kind, Finding::sentence, each -> each.mend().orElseThrow().action())
        .containsExactly(tuple(Finding.Kind.SUBJECT_CHANGE, 4, Mend.Action.NEW_PARAGRAPH));
    assertThat(headed.findings()).isEmpty();
    assertThat(headed.score().value()).isGreaterThan(joined.score().value());
  }

  @Test
  void everyMoveAndDeletionThatIsOfferedRaisesTheScore() throws IOException {
    Document sound =
        GENERAL.pipeline().parse(Text.of(Files.readString(Path.of("../samples/broken-flow.txt"))));
    Set<Mend.Action> tried = EnumSet.noneOf(Mend.Action.class);
    for (int seed = 0; seed < 60; seed++) {
      List<Sentence> sentences =
          new ArrayList<>(
              sound.sentences().subList(0, 9).stream().map(each -> each.inParagraph(0)).toList());
      if (seed % 2 == 0) {
        sentences.remove(3);
      }
      Collections.shuffle(sentences, new Random(seed));
      Explanation explanation = GENERAL.explain(Text.of(sound.withSentences(sentences)));
      for (Finding finding : explanation.findings()) {
        Mend mend =
            finding
                .mend()
                .filter(
                    each -> Set.of(Mend.Action.MOVE, Mend.Action.DELETE).contains(each.action()))
                .orElse(null);
        if (mend != null) {
          List<Sentence> mended = new ArrayList<>(sentences);
          Sentence taken = mended.remove(finding.sentence());
          if (mend.action() == Mend.Action.MOVE) {
            mended.add(mend.place(), taken);
          }
          assertThat(GENERAL.score(Text.of(sound.withSentences(mended))).value())
              .isGreaterThan(explanation.score().value());
          tried.add(mend.action());
        }
      }
    }
    assertThat(tried).containsExactly(Mend.Action.MOVE, Mend.Action.DELETE);
  }

  @Test
  void aShortAnswerIsJudgedByItsQuestion() {
    String question = "When does the train to Boston leave?";
    Explanation sound = GENERAL.explain(Text.of("It leaves at six.").withContext(question));

    assertThat(sound.findings()).isEmpty();
    assertThat(sound.score().percentile().orElseThrow()).isGreaterThan(50);
    for (String poor : List.of("Tomatoes ripen in August.", question)) {
      assertThat(GENERAL.score(Text.of(poor).withContext(question)).percentile().orElseThrow())
          .isLessThan(50);
    }
  }

  @Test
  void ordersStepsByTheirOpeningWords() {
    List<String> steps =
        List.of(
            "There are three reasons to insulate a house.",
            "First, insulation lowers the heating bill.",
            "Second, it keeps the rooms quiet.",
            "Third, it raises the price of the house.");

    assertThat(
            GENERAL
                .order(List.of(steps.get(3), steps.get(1), steps.get(0), steps.get(2)))
                .sentences())
        .isEqualTo(steps);
  }
}
