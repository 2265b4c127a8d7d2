package org.textcoherence.examples;

import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.text.Text;

/** Scores summaries with the model made for them, and measures how well it agrees with ratings. */
public final class EvaluateSummaries {
  private EvaluateSummaries() {}

  public static void main(String[] args) {
    // The ratings are model-labelled. Summaries are compared only within their group.
    List<Example> summaries =
        List.of(
            rated(
                "library-a",
                "library",
                5,
                "The city council voted to reopen the central library. The library closed last year after a flood. It will open again in June."),
            rated(
                "library-b",
                "library",
                2,
                "It will open again in June. A flood was last year. The vote was on Tuesday, she said. The city council has nine members."),
            rated(
                "ferry-a",
                "ferry",
                5,
                "Northline Ferries has ordered two electric ships. The ships will replace its diesel fleet. The company expects them to halve its fuel bill."),
            rated(
                "ferry-b",
                "ferry",
                1,
                "They will halve it. Diesel is used by the fleet. He declined to comment. Northline Ferries has ordered two electric ships."));

    Coherence coherence = Coherence.builder().model("summary").build();
    for (Example summary : summaries) {
      System.out.println(summary.id() + ": " + coherence.score(summary.text()));
    }
    System.out.println(Evaluator.of(coherence).evaluate(Corpus.of(summaries)));
  }

  private static Example rated(String id, String article, double rating, String summary) {
    return Example.builder(id, Text.of(summary)).group(article).rating(rating).build();
  }
}
