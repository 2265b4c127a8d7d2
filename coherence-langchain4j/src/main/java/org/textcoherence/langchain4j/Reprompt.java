package org.textcoherence.langchain4j;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.List;
import org.textcoherence.explain.Finding;

/**
 * Asks for an answer again. It always quotes the answer, since the memory holds only the first
 * attempt.
 */
final class Reprompt {
  private static final int MAX_FINDINGS = 5;

  private Reprompt() {}

  static String forFindings(String request, String answer, List<Finding> findings) {
    String costliest =
        findings.stream()
            .sorted(comparingDouble(Finding::cost).reversed())
            .limit(MAX_FINDINGS)
            .sorted(comparingInt(Finding::start))
            .map(each -> "\n- " + each.message() + each.mend().map(mend -> " " + mend).orElse(""))
            .collect(joining());
    return recall(request, answer)
        + "The answer does not hang together, or strays from the request."
        + costliest
        + "\n\nWrite it again, so that it keeps to the request and each sentence follows from the"
        + " one before. Reply with the new answer alone.";
  }

  static String forProse(String request, String answer, String problem) {
    return recall(request, answer)
        + problem
        + "\n\nWrite it again, with at least two sentences of English prose. Reply with the new"
        + " answer alone.";
  }

  private static String recall(String request, String answer) {
    return quote("The request was:", request) + quote("Your answer was:", answer);
  }

  /** Every line is marked, so no line of the text can pass for one of ours. */
  private static String quote(String title, String text) {
    return text.isBlank() ? "" : title + "\n> " + text.strip().replaceAll("\\R", "\n> ") + "\n\n";
  }
}
