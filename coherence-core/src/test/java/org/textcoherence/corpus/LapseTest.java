package org.textcoherence.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.textcoherence.Toys;
import org.textcoherence.api.Sentence;

class LapseTest {
  private static final String FIRST = "Ann met Bob at the old mill on a day in spring.";
  private static final String SECOND = "Bob showed Ann the wheel that drove the stones.";

  private final List<String> sentences = new ArrayList<>(List.of(FIRST, SECOND, "Tulips flower."));

  @Test
  void garblingKeepsTheWordsAndStuffingAddsNouns() {
    assertThat(words(damaged(Lapse.GARBLE)))
        .containsExactlyInAnyOrderElementsOf(words(List.of(FIRST, SECOND)))
        .isNotEqualTo(words(List.of(FIRST, SECOND)));
    assertThat(Collections.frequency(words(damaged(Lapse.STUFF)), "Ann")).isGreaterThan(3);
  }

  @Test
  void aCutEndsEarlyAnEchoRepeatsAndADriftEndsElsewhere() {
    assertThat(SECOND).startsWith(damaged(Lapse.CUT).get(1) + " ");
    assertThat(words(List.of(FIRST))).containsAll(words(damaged(Lapse.ECHO)));
    assertThat(damaged(Lapse.DRIFT)).containsExactly(FIRST, "Tulips flower.");
  }

  @Test
  void anUnknownNameListsAllDamages() {
    assertThat(Damage.named("garble")).isEqualTo(Lapse.GARBLE);
    assertThatThrownBy(() -> Damage.named("garbel"))
        .hasMessageContainingAll("'garbel'", "shuffle", "drift");
  }

  private static List<String> words(List<String> text) {
    return List.of(String.join(" ", text).split(" "));
  }

  private List<String> damaged(Lapse lapse) {
    Damage.Stock stock =
        new Damage.Stock() {
          @Override
          public Sentence sentence(int index) {
            return Toys.PARSER.parse(sentences.get(index)).sentence(0);
          }

          @Override
          public int write(String sentence) {
            sentences.add(sentence);
            return sentences.size() - 1;
          }

          @Override
          public List<Integer> foreign() {
            return List.of(2);
          }

          @Override
          public List<Integer> foreignRun(Random random) {
            return foreign();
          }
        };
    return lapse.apply(List.of(0, 1), stock, new Random(1)).stream().map(sentences::get).toList();
  }
}
