package org.textcoherence.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.explain.Finding;
import org.textcoherence.score.Score;
import org.textcoherence.spi.Host;
import org.textcoherence.text.Text;

/** Uses the model {@code neural} with its real language model, as a caller would. */
@Tag("language-model")
class NeuralModelTest {
  private static final List<String> BREAD =
      List.of(
          "Bread needs little more than flour, water, salt and yeast.",
          "First mix them in a large bowl until no dry patches remain.",
          "Then knead the dough for ten minutes, and leave it somewhere warm.",
          "Once it has doubled in size, shape it into a loaf.",
          "Finally, bake it in a hot oven until the crust is golden.");
  private static final String STRAY = "Most landlords ask for a month's rent as a deposit.";

  private static Coherence neural;

  @BeforeAll
  static void load() {
    neural = Coherence.builder().model("neural").build();
  }

  @AfterAll
  static void close() {
    neural.close();
  }

  private static String with(int place, String sentence) {
    List<String> changed = new ArrayList<>(BREAD);
    changed.set(place, sentence);
    return String.join(" ", changed);
  }

  private static List<String> flawed() {
    return List.of(
        with(2, STRAY),
        with(2, BREAD.get(1)),
        with(4, "Finally, bake it in a hot oven until the"),
        String.join(" ", BREAD.get(4), BREAD.get(2), BREAD.get(0), BREAD.get(3), BREAD.get(1)));
  }

  @Test
  void soundProseBeatsEachFlawAndHasAFairPercentile() {
    Score sound = neural.score(String.join(" ", BREAD));
    assertThat(sound.percentile().orElseThrow()).isGreaterThan(30);
    assertThat(flawed()).allMatch(text -> neural.score(text).value() < sound.value());
  }

  @Test
  void findsANonSequiturAndLeavesSoundProseAlone() {
    assertThat(neural.explain(String.join(" ", BREAD)).findings()).isEmpty();
    assertThat(neural.explain(with(2, STRAY)).findings())
        .filteredOn(finding -> finding.kind() == Finding.Kind.UNRELATED_SENTENCE)
        .extracting(Finding::sentence)
        .containsExactly(2);
  }

  @Test
  void aCopiedSentenceGainsNextToNothing() {
    String copied = BREAD.get(0) + " " + BREAD.get(0);
    assertThat(gain(copied)).isLessThan(5);
    assertThat(gain(BREAD.get(0) + " " + BREAD.get(1))).isGreaterThan(10);
  }

  private static double gain(String text) {
    return neural.pipeline().features(neural.pipeline().analyze(Text.of(text))).get("neural:gain");
  }

  @Test
  void anAnswerIsJudgedAfterItsQuestion() {
    String question = "When does the last train to Leeds leave?";
    double answer = neural.score(Text.of("It leaves at six.").withContext(question)).value();
    assertThat(List.of(STRAY, question))
        .allMatch(other -> neural.score(Text.of(other).withContext(question)).value() < answer);
  }

  @Test
  void putsStepsInOrder() {
    List<String> shuffled = List.of(3, 0, 4, 2, 1).stream().map(BREAD::get).toList();
    assertThat(neural.order(shuffled).sentences()).isEqualTo(BREAD);
  }

  @Test
  void batchesAndThreadsMoveNoScore() {
    List<Score> together = neural.scoreAll(flawed().stream().map(Text::of)).toList();
    try (Coherence single =
        Coherence.builder().model("neural").host(Host.defaults().withThreads(1)).build()) {
      for (int i = 0; i < together.size(); i++) {
        assertThat(single.score(flawed().get(i)).value())
            .isCloseTo(together.get(i).value(), within(0.001));
      }
    }
  }
}
