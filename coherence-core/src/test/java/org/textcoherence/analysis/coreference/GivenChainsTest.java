package org.textcoherence.analysis.coreference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Document;
import org.textcoherence.api.Settings;
import org.textcoherence.conllu.Trees;

class GivenChainsTest {
  private static final Document TEXT =
      Trees.of(
          "The/DET/2/det/_/Entity=(1 pilot/NOUN/3/nsubj/_/Entity=1) saw/VERB/0/root fog/NOUN/3/obj",
          "She/PRON/2/nsubj/_/Entity=(1) left/VERB/0/root");

  @Test
  void unmarkedNounsAreEntitiesToo() {
    assertThat(Chains.of(new GivenChains(true), TEXT))
        .containsExactly("pilot: The pilot | She", "fog: fog");
  }

  @Test
  void chainsFollowTheirSentences() {
    assertThat(
            Chains.of(
                new GivenChainsProvider().create(Settings.of("given.nouns", false)),
                TEXT.reorder(List.of(1, 0))))
        .containsExactly("pilot: She | The pilot");
  }
}
