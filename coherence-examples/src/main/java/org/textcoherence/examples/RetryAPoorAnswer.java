package org.textcoherence.examples;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.textcoherence.Coherence;
import org.textcoherence.explain.Finding;
import org.textcoherence.score.Ranked;
import org.textcoherence.text.Text;

/** Takes the best of several answers and, if even that is poor, asks again with its findings. */
public final class RetryAPoorAnswer {
  private static final int DRAFTS = 2;
  private static final int ROUNDS = 2;
  private static final double MIN_PERCENTILE = 5;

  private RetryAPoorAnswer() {}

  public static void main(String[] args) {
    String question = "What happened to the pier at Port Ellen?";
    UnaryOperator<String> chat = scriptedChatModel();
    Coherence coherence = Coherence.create();

    List<Text> drafts = new ArrayList<>();
    String prompt = question;
    for (int round = 1; ; round++) {
      for (int i = 0; i < DRAFTS; i++) {
        drafts.add(Text.ofMarkdown(chat.apply(prompt)).withContext(question));
      }
      Ranked<Text> best = Ranked.of(drafts, coherence::score).get(0);
      System.out.println("Round " + round + ": " + best.score());
      if (best.score().percentile().orElse(0) >= MIN_PERCENTILE || round == ROUNDS) {
        System.out.println("Answer: " + best.text());
        return;
      }
      prompt = askAgain(question, best.text(), coherence.explain(best.text()).findings());
      System.out.println(prompt);
    }
  }

  private static String askAgain(String question, Text draft, List<Finding> findings) {
    StringBuilder prompt = new StringBuilder(question);
    prompt.append("\nRewrite this draft of an answer: ").append(draft);
    for (Finding finding : findings) {
      prompt.append("\n- ").append(finding.message());
      finding.mend().ifPresent(mend -> prompt.append(' ').append(mend));
    }
    return prompt.toString();
  }

  /** Stands in for a call to your language model. */
  private static UnaryOperator<String> scriptedChatModel() {
    Iterator<String> answers =
        List.of(
                "A storm damaged the pier. Bananas ripen faster in a paper bag. He never scored a goal. Bananas ripen faster in a paper bag.",
                "Interest rates fell in Japan. She repainted the kitchen. Owls hunt at night. Interest rates fell in Japan.",
                "The pier is old. The pier is old. Glaciers carve valleys. The pier is old.",
                "A storm damaged the old pier on Monday. The storm also sank two fishing boats. Engineers will repair the pier in May. They expect the work to take a month.")
            .iterator();
    return prompt -> answers.next();
  }
}
