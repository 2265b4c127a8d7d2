package org.textcoherence.examples;

import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.score.Ranked;

/** Ranks drafts of one text, such as a language model's answers to one prompt. */
public final class PickTheBestDraft {
  private PickTheBestDraft() {}

  public static void main(String[] args) {
    List<String> drafts =
        List.of(
            "They expect the work to take a month. The storm also sank two fishing boats. Engineers will repair the pier in May. A storm damaged the old pier at Port Ellen on Monday.",
            "A storm damaged the old pier at Port Ellen on Monday. The storm also sank two fishing boats. Engineers will repair the pier in May. They expect the work to take a month.",
            "A storm damaged the old pier at Port Ellen on Monday. Bananas ripen faster in a paper bag. Engineers will repair the pier in May. Engineers will repair the pier in May.");

    Coherence coherence = Coherence.create();
    for (Ranked<String> draft : coherence.rank(drafts)) {
      System.out.println(draft.rank() + ". " + draft.score() + "  " + draft.text());
    }
  }
}
