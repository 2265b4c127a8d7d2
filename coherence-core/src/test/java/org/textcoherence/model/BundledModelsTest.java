package org.textcoherence.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;

class BundledModelsTest {
  static List<String> names() {
    return Model.bundledNames();
  }

  @ParameterizedTest
  @MethodSource("names")
  void eachOpensAndGivesAPercentile(String name) {
    Coherence coherence = Toys.builder().model(name).build();

    assertThat(coherence.score(Toys.FLOWING).percentile()).isPresent();
    assertThat(coherence.model().provenance()).containsKeys("data", "description");
  }

  @Test
  void theDefaultPrefersATextToOneThatRepeatsItself() {
    Coherence general = Coherence.builder().parser(Toys.PARSER).build();

    assertThat(general.rank(List.of("Ann met Bob. " + Toys.FLOWING, Toys.FLOWING)).get(0).text())
        .isEqualTo(Toys.FLOWING);
    assertThat(general.score("... ! . ?").isDefined()).isFalse();
  }
}
