package org.textcoherence.analysis.coreference;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.textcoherence.api.Document;
import org.textcoherence.api.Settings;
import org.textcoherence.conllu.Trees;

class NounIdentityTest {
  private static final Document TEXT =
      Trees.of(
          "Fuel/NOUN/2/compound/fuel pumps/NOUN/3/nsubj/pump failed/VERB/0/root",
          "It/PRON/2/nsubj fed/VERB/0/root fuel/NOUN/4/compound pump/NOUN/2/obj");

  @Test
  void mergesNounsThatDifferOnlyInCase() {
    assertThat(Chains.of(new NounIdentityProvider().create(Settings.none()), TEXT))
        .containsExactly("fuel: Fuel | fuel", "pumps: pumps", "pump: pump");
  }

  @Test
  void mergesLemmasOnRequest() {
    assertThat(Chains.of(new NounIdentityProvider().create(Settings.of("none.lemmas", true)), TEXT))
        .containsExactly("fuel: Fuel | fuel", "pump: pumps | pump");
  }
}
