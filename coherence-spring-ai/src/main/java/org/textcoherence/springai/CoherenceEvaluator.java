package org.textcoherence.springai;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.springframework.ai.evaluation.EvaluationRequest;
import org.springframework.ai.evaluation.EvaluationResponse;
import org.springframework.ai.evaluation.Evaluator;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.judging.Judgement;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;

/**
 * Says whether a response is broken, and why. It is read as Markdown that follows the user's text.
 * No chat model is called. Immutable and thread-safe.
 */
public final class CoherenceEvaluator implements Evaluator {
  private final Coherence coherence;
  private final OptionalDouble minPercentile;
  private final boolean passesUndefined;
  private final boolean readsContext;
  private final BiConsumer<String, Verdict> listener;
  private final boolean blocks;

  private CoherenceEvaluator(
      Coherence coherence,
      OptionalDouble minPercentile,
      boolean passesUndefined,
      boolean readsContext,
      BiConsumer<String, Verdict> listener,
      boolean blocks) {
    this.coherence = requireNonNull(coherence, "coherence");
    this.minPercentile = minPercentile;
    this.passesUndefined = passesUndefined;
    this.readsContext = readsContext;
    this.listener = listener;
    this.blocks = blocks;
  }

  /**
   * Returns an evaluator that passes what passes {@link Coherence#check}, with any model. Its score
   * is 1 or 0, and its metadata holds the kinds of the {@code problems}.
   */
  public static CoherenceEvaluator of(Coherence coherence) {
    return of(coherence, OptionalDouble.empty());
  }

  /**
   * Returns an evaluator that passes a response at this percentile or above, or with no score,
   * unless it is empty. Its score is the percentile, from 0 to 1. Its metadata holds {@code score}
   * and {@code percentile}, or else the {@code reason} why there are none.
   *
   * @throws ConfigurationException if that is not from 0 to 100, or the model gives no percentiles
   */
  public static CoherenceEvaluator of(Coherence coherence, double minPercentile) {
    if (!(minPercentile >= 0 && minPercentile <= 100)) {
      throw new ConfigurationException(
          "The evaluator's percentile is " + minPercentile + "; it must be from 0 to 100");
    }
    if (!coherence.model().hasPercentiles()) {
      throw new ConfigurationException(
          "The evaluator needs a model with percentiles. Train it on 30 texts or more");
    }
    return of(coherence, OptionalDouble.of(minPercentile));
  }

  private static CoherenceEvaluator of(Coherence coherence, OptionalDouble minPercentile) {
    return new CoherenceEvaluator(
        coherence, minPercentile, true, true, (text, verdict) -> {}, true);
  }

  /** Returns this evaluator with one more listener, which gets each response and its verdict. */
  public CoherenceEvaluator withListener(BiConsumer<String, Verdict> more) {
    return new CoherenceEvaluator(
        coherence, minPercentile, passesUndefined, readsContext, listener.andThen(more), blocks);
  }

  /** Returns this evaluator as one that passes every response, and logs those that would fail. */
  public CoherenceEvaluator reportingOnly() {
    return new CoherenceEvaluator(
        coherence, minPercentile, passesUndefined, readsContext, listener, false);
  }

  /** Returns this evaluator as one that fails a response with no score, such as code alone. */
  public CoherenceEvaluator rejectingUndefined() {
    return new CoherenceEvaluator(coherence, minPercentile, false, readsContext, listener, blocks);
  }

  /** Returns this evaluator as one that judges the response alone, as most models need to score. */
  public CoherenceEvaluator withoutContext() {
    return new CoherenceEvaluator(
        coherence, minPercentile, passesUndefined, false, listener, blocks);
  }

  @Override
  public EvaluationResponse evaluate(EvaluationRequest request) {
    String answer = requireNonNullElse(request.getResponseContent(), "");
    Text text =
        Text.ofMarkdown(answer)
            .withContext(readsContext ? requireNonNullElse(request.getUserText(), "") : "");
    Judgement judgement = coherence.judge(text);
    listener.accept(answer, judgement.verdict());
    EvaluationResponse result =
        minPercentile.isPresent() ? byPercentile(text, judgement) : byVerdict(judgement);
    if (blocks || result.isPass()) {
      return result;
    }
    LoggerFactory.getLogger(getClass()).warn("An answer would fail: {}", result.getMetadata());
    return new EvaluationResponse(
        true, result.getScore(), result.getFeedback(), result.getMetadata());
  }

  private EvaluationResponse byVerdict(Judgement judgement) {
    Verdict verdict = judgement.verdict();
    List<String> kinds = verdict.problems().stream().map(Problem::kind).distinct().toList();
    Map<String, Object> metadata = Map.of("problems", kinds);
    String feedback = "";
    if (!verdict.passes()) {
      feedback =
          "The answer is broken ("
              + String.join(", ", kinds)
              + ")."
              + list(verdict.problems().stream().map(Problem::message));
    } else if (!passesUndefined) {
      feedback = judgement.score().reason().map(CoherenceEvaluator::noScore).orElse("");
    }
    return new EvaluationResponse(
        feedback.isEmpty(), feedback.isEmpty() ? 1 : 0, feedback, metadata);
  }

  private EvaluationResponse byPercentile(Text text, Judgement judgement) {
    Score score = judgement.score();
    if (!score.isDefined()) {
      String reason = score.reason().orElseThrow();
      boolean passes =
          passesUndefined
              && judgement.verdict().problems().stream()
                  .map(Problem::kind)
                  .noneMatch("empty"::equals);
      return new EvaluationResponse(
          passes, passes ? "" : noScore(reason), Map.of("reason", reason));
    }
    double percentile = score.percentile().orElseThrow();
    boolean passes = percentile >= minPercentile.orElseThrow();
    return new EvaluationResponse(
        passes,
        (float) (percentile / 100),
        passes ? "" : findings(text),
        Map.of("score", score.value(), "percentile", percentile));
  }

  private String findings(Text text) {
    return "The answer does not hang together, or strays from the request."
        + list(
            coherence.explain(text).findings().stream()
                .map(each -> each.message() + each.mend().map(mend -> " " + mend).orElse("")));
  }

  private static String noScore(String reason) {
    return "The answer has no score: " + reason + ".";
  }

  private static String list(Stream<String> lines) {
    return lines.map(line -> "\n- " + line.replaceAll("\\R", " ")).collect(joining());
  }
}
