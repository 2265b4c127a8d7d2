package org.textcoherence.neural.internal.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CopiesTest {
  private final Copies copies = new Copies();

  private IntStream copied(List<Integer> sentence) {
    return IntStream.range(0, sentence.size()).filter(token -> copies.isCopy(sentence, token));
  }

  @Test
  void aCopyCompletesAPairOfAnEarlierSentence() {
    assertThat(copied(List.of(1, 2, 1, 2))).isEmpty();
    copies.remember(List.of(1, 2, 3));
    assertThat(copied(List.of(3, 1, 2, 3, 2))).containsExactly(2, 3);
  }

  @Test
  void whatTheLanguageModelCannotSeeIsForgotten() {
    copies.remember(List.of(1, 2));
    copies.remember(Collections.nCopies(400, 9));
    assertThat(copied(List.of(1, 2, 9, 9))).containsExactly(3);
  }
}
