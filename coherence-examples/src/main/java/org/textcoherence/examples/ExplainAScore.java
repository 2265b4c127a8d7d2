package org.textcoherence.examples;

import org.textcoherence.Coherence;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;

/** Shows what makes up a score, and points at the places where a text breaks. */
public final class ExplainAScore {
  private ExplainAScore() {}

  public static void main(String[] args) {
    String text =
        "The museum bought a rare map last spring. The map shows the coast as it was in 1650. Bananas ripen faster in a paper bag. The museum will display the map in June. Visitors can see the map for free.";

    Explanation explanation = Coherence.create().explain(text);
    System.out.println("Score: " + explanation.score());
    explanation
        .contributionsByFamily()
        .forEach((family, part) -> System.out.printf("%+8.3f %s%n", part, family));
    for (Finding finding : explanation.findings()) {
      System.out.println(finding.message());
      System.out.println("  > " + text.substring(finding.start(), finding.end()));
    }
  }
}
