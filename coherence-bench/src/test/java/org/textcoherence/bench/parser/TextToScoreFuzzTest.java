package org.textcoherence.bench.parser;

import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.api.PluginException;
import org.textcoherence.testkit.fuzz.Fuzzer;

/** The later stages meet whatever trees the real parser makes of broken text. */
class TextToScoreFuzzTest {
  @Test
  void everyTextIsScoredOrHasAReason() {
    Coherence coherence = Coherence.create();
    Fuzzer.ofText(
            "LIMA (AP) Acme Corp., a maker of pumps, was fined by Judge Ann Lee. The company said"
                + " that it and its owners would appeal.\n\nHowever, she refused. “Why?” they asked.",
            "1. Open the valve\n2. Close it\n- the valve 's seal -LRB- a ring -RRB- is n't tight .")
        .run(
            text -> {
              // A stage that throws becomes a PluginException, which the fuzzer would let pass.
              try {
                coherence.explain(text);
              } catch (PluginException e) {
                throw new AssertionError(e);
              }
            });
  }
}
