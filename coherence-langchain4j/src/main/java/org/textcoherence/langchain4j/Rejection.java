package org.textcoherence.langchain4j;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.textcoherence.explain.Finding;
import org.textcoherence.verdict.Problem;

/**
 * Why an answer fails.
 *
 * @param reason for logs and exceptions, so it quotes nothing
 * @param reprompt for the chat model
 */
record Rejection(String reason, String reprompt) {
  private static final int MAX_LINES = 5;

  static Rejection forProblems(String answer, List<Problem> problems) {
    String kinds = problems.stream().map(Problem::kind).distinct().collect(joining(", "));
    return new Rejection(
        "The answer is broken: " + kinds + ".",
        quote(answer)
            + "Your answer is broken ("
            + kinds
            + ")."
            + list(problems.stream().map(Problem::message).distinct().limit(MAX_LINES))
            + "\n\nAnswer the request again, without these problems. Reply with the new answer"
            + " alone, as text.");
  }

  static Rejection forFindings(
      String answer, double percentile, double needed, List<Finding> findings) {
    Stream<String> costliest =
        findings.stream()
            .sorted(comparingDouble(Finding::cost).reversed())
            .limit(MAX_LINES)
            .sorted(comparingInt(Finding::start))
            .map(each -> each.message() + each.mend().map(mend -> " " + mend).orElse(""));
    return new Rejection(
        String.format(
            Locale.ROOT,
            "The answer's coherence is at percentile %.1f, and %.1f is needed.",
            percentile,
            needed),
        quote(answer)
            + "The answer does not hang together, or strays from the request."
            + list(costliest)
            + "\n\nWrite it again, so that it keeps to the request and each sentence follows from"
            + " the one before. Reply with the new answer alone.");
  }

  static Rejection forNoScore(String answer, String why) {
    String reason = "The answer has no score: " + why + ".";
    return new Rejection(
        reason,
        quote(answer)
            + reason
            + "\n\nWrite it again, with at least two sentences of English prose. Reply with the"
            + " new answer alone.");
  }

  private static String list(Stream<String> lines) {
    return lines.map(line -> "\n- " + line.replaceAll("\\R", " ")).collect(joining());
  }

  /** Every line is marked, so no line of the answer can pass for one of ours. */
  private static String quote(String answer) {
    return answer.isBlank()
        ? ""
        : "Your answer was:\n> " + answer.replaceAll("\\R", "\n> ") + "\n\n";
  }
}
