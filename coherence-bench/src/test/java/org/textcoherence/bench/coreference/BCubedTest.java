package org.textcoherence.bench.coreference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BCubedTest {
  @Test
  void countsSplitsMergesAndUnmatchedMentions() {
    BCubed scores = new BCubed();

    scores.add(
        List.of(Set.of("a", "b", "c"), Set.of("d", "e", "f", "g")),
        List.of(Set.of("a", "b"), Set.of("c", "d"), Set.of("f", "g", "h", "i"), Set.of("e")));

    assertThat(scores.recall()).isCloseTo(100 * (5 / 3.0 + 5 / 4.0) / 7, within(1e-9));
    assertThat(scores.precision()).isCloseTo(100 * (4 / 2.0 + 2 / 2.0 + 4 / 4.0) / 8, within(1e-9));
    assertThat(scores.f1()).isCloseTo(45.45, within(0.01));
  }
}
