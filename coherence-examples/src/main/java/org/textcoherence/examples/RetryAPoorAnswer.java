package org.textcoherence.examples;

import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.textcoherence.Coherence;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;

/** Checks a chat model's answer and, if it is broken, asks again and says what was wrong. */
public final class RetryAPoorAnswer {
  private static final int ATTEMPTS = 3;

  private RetryAPoorAnswer() {}

  public static void main(String[] args) {
    String question = "What happened to the pier at Port Ellen?";
    UnaryOperator<String> chat = scriptedChatModel();
    Coherence coherence = Coherence.create();

    String prompt = question;
    for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
      System.out.println("Attempt " + attempt + ": " + prompt);
      String answer = chat.apply(prompt);
      Verdict verdict = coherence.check(Text.ofMarkdown(answer).withContext(question));
      if (verdict.passes()) {
        System.out.println("Answer: " + answer);
        return;
      }
      prompt = askAgain(question, verdict);
    }
    System.out.println("Every answer was broken.");
  }

  private static String askAgain(String question, Verdict verdict) {
    StringBuilder prompt = new StringBuilder(question).append("\nYour last answer was broken:");
    for (Problem problem : verdict.problems()) {
      prompt.append("\n- ").append(problem.kind()).append(": ").append(problem.message());
    }
    return prompt.toString();
  }

  /** Stands in for a call to your language model. */
  private static UnaryOperator<String> scriptedChatModel() {
    Iterator<String> answers =
        List.of(
                "A storm came on Monday." + " The storm damaged the old pier.".repeat(12),
                "A storm damaged the old pier on Monday. Engineers will repair the pier and the",
                "A storm damaged the old pier on Monday. Engineers will repair it in May.")
            .iterator();
    return prompt -> answers.next();
  }
}
