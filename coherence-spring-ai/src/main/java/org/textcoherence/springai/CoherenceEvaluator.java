package org.textcoherence.springai;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.StringJoiner;
import org.springframework.ai.evaluation.EvaluationRequest;
import org.springframework.ai.evaluation.EvaluationResponse;
import org.springframework.ai.evaluation.Evaluator;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.explain.Finding;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/**
 * Judges how well a response hangs together, as Markdown that follows the user's text. It calls no
 * chat model. Immutable and thread-safe.
 */
public final class CoherenceEvaluator implements Evaluator {
  private final Coherence coherence;
  private final double minPercentile;
  private final boolean passesUndefined;
  private final boolean readsContext;

  private CoherenceEvaluator(
      Coherence coherence, double minPercentile, boolean passesUndefined, boolean readsContext) {
    this.coherence = coherence;
    this.minPercentile = minPercentile;
    this.passesUndefined = passesUndefined;
    this.readsContext = readsContext;
  }

  /**
   * Returns an evaluator that passes a response at this percentile or above, or with no score.
   *
   * @throws ConfigurationException if that is not from 0 to 100, or the model gives no percentiles
   */
  public static CoherenceEvaluator of(Coherence coherence, double minPercentile) {
    if (!(minPercentile >= 0 && minPercentile <= 100)) {
      throw new ConfigurationException(
          "The evaluator's percentile is " + minPercentile + "; it must be from 0 to 100");
    }
    if (coherence.model().withPercentile(Score.of(0, 2)).percentile().isEmpty()) {
      throw new ConfigurationException(
          "The evaluator needs a model with percentiles. Train it on 30 texts or more");
    }
    return new CoherenceEvaluator(coherence, minPercentile, true, true);
  }

  /** Returns this evaluator as one that fails a response with no score, such as code alone. */
  public CoherenceEvaluator rejectingUndefined() {
    return new CoherenceEvaluator(coherence, minPercentile, false, readsContext);
  }

  /** Returns this evaluator as one that judges the response alone, as most models need. */
  public CoherenceEvaluator withoutContext() {
    return new CoherenceEvaluator(coherence, minPercentile, passesUndefined, false);
  }

  /**
   * Gives the percentile as a score from 0 to 1, and feedback if the response fails. The metadata
   * holds {@code score} and {@code percentile}, or else the {@code reason} why there are none.
   */
  @Override
  public EvaluationResponse evaluate(EvaluationRequest request) {
    Text text =
        Text.ofMarkdown(requireNonNullElse(request.getResponseContent(), ""))
            .withContext(readsContext ? requireNonNullElse(request.getUserText(), "") : "");
    Score score = coherence.score(text);
    if (!score.isDefined()) {
      String reason = score.reason().orElseThrow();
      String feedback = passesUndefined ? "" : "The answer has no score: " + reason + ".";
      return new EvaluationResponse(passesUndefined, feedback, Map.of("reason", reason));
    }
    double percentile = score.percentile().orElseThrow();
    boolean passes = percentile >= minPercentile;
    return new EvaluationResponse(
        passes,
        (float) (percentile / 100),
        passes ? "" : feedback(text),
        Map.of("score", score.value(), "percentile", percentile));
  }

  private String feedback(Text text) {
    StringJoiner lines =
        new StringJoiner("\n- ")
            .add("The answer does not hang together, or strays from the request.");
    for (Finding finding : coherence.explain(text).findings()) {
      lines.add(finding.message() + finding.mend().map(mend -> " " + mend).orElse(""));
    }
    return lines.toString();
  }
}
