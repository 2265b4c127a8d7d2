package org.textcoherence.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.guardrail.OutputGuardrail;
import dev.langchain4j.guardrail.OutputGuardrailRequest;
import dev.langchain4j.guardrail.OutputGuardrailResult;
import java.util.List;
import java.util.Locale;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.explain.Finding;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/**
 * Has an answer written again if it hangs together badly, and tells the chat model where. The
 * answer is read as Markdown that follows the user's message. Immutable and thread-safe.
 */
public final class CoherenceGuardrail implements OutputGuardrail {
  private final Coherence coherence;
  private final double minPercentile;
  private final boolean passesUndefined;
  private final boolean readsContext;

  private CoherenceGuardrail(
      Coherence coherence, double minPercentile, boolean passesUndefined, boolean readsContext) {
    this.coherence = coherence;
    this.minPercentile = minPercentile;
    this.passesUndefined = passesUndefined;
    this.readsContext = readsContext;
  }

  /**
   * Returns a guardrail that passes an answer at this percentile or above, or with no score.
   *
   * @throws ConfigurationException if that is not from 0 to 100, or the model gives no percentiles
   */
  public static CoherenceGuardrail of(Coherence coherence, double minPercentile) {
    if (!(minPercentile >= 0 && minPercentile <= 100)) {
      throw new ConfigurationException(
          "The guardrail's percentile is " + minPercentile + "; it must be from 0 to 100");
    }
    if (coherence.model().withPercentile(Score.of(0, 2)).percentile().isEmpty()) {
      throw new ConfigurationException(
          "The guardrail needs a model with percentiles. Train it on 30 texts or more");
    }
    return new CoherenceGuardrail(coherence, minPercentile, true, true);
  }

  /** Returns this guardrail as one that fails an answer with no score, such as code alone. */
  public CoherenceGuardrail rejectingUndefined() {
    return new CoherenceGuardrail(coherence, minPercentile, false, readsContext);
  }

  /** Returns this guardrail as one that judges the answer alone, as most models need. */
  public CoherenceGuardrail withoutContext() {
    return new CoherenceGuardrail(coherence, minPercentile, passesUndefined, false);
  }

  @Override
  public OutputGuardrailResult validate(OutputGuardrailRequest request) {
    return judge(Question.of(request.requestParams()), request.responseFromLLM().aiMessage());
  }

  @Override
  public OutputGuardrailResult validate(AiMessage answer) {
    return judge(Question.UNKNOWN, answer);
  }

  private OutputGuardrailResult judge(Question question, AiMessage message) {
    String answer = requireNonNullElse(message.text(), "");
    Text text = Text.ofMarkdown(answer).withContext(readsContext ? question.asked() : "");
    Score score = coherence.score(text);
    if (!score.isDefined()) {
      String problem = "The answer has no score: " + score.reason().orElseThrow() + ".";
      return passesUndefined
          ? success()
          : reprompt(problem, Reprompt.forProse(question.forgotten(), answer, problem));
    }
    double percentile = score.percentile().orElseThrow();
    if (percentile >= minPercentile || continuesTheChat(question, text)) {
      return success();
    }
    // Only now, as finding the mends scores the text many times.
    List<Finding> findings = coherence.explain(text).findings();
    String problem =
        String.format(
            Locale.ROOT,
            "The answer's coherence is at percentile %.1f, and %.1f is needed.",
            percentile,
            minPercentile);
    return reprompt(problem, Reprompt.forFindings(question.forgotten(), answer, findings));
  }

  /** A message such as "Tell me more" has its subject in the answer before it. */
  private boolean continuesTheChat(Question question, Text answer) {
    if (!readsContext || question.earlierAnswer().isBlank()) {
      return false;
    }
    Text continuation = answer.withContext(question.earlierAnswer() + "\n\n" + question.asked());
    return coherence.score(continuation).percentile().orElse(0) >= minPercentile;
  }
}
