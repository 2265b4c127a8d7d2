package org.textcoherence.langchain4j;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.guardrail.OutputGuardrail;
import dev.langchain4j.guardrail.OutputGuardrailRequest;
import dev.langchain4j.guardrail.OutputGuardrailResult;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.slf4j.LoggerFactory;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.judging.Judgement;
import org.textcoherence.score.Score;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;

/**
 * Has a broken answer written again, and tells the chat model what is wrong with it. The answer is
 * read as Markdown that follows the user's message. Immutable and thread-safe.
 */
public final class CoherenceGuardrail implements OutputGuardrail {
  private final Coherence coherence;
  private final OptionalDouble minPercentile;
  private final boolean passesUndefined;
  private final boolean readsContext;
  private final BiConsumer<String, Verdict> listener;
  private final boolean blocks;

  private CoherenceGuardrail(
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

  /** Returns a guardrail that passes what passes {@link Coherence#check}, with any model. */
  public static CoherenceGuardrail of(Coherence coherence) {
    return of(coherence, OptionalDouble.empty());
  }

  /**
   * Returns a guardrail that passes an answer at this percentile or above, or with no score, unless
   * it is empty. That share of sound answers, or more, fails too.
   *
   * @throws ConfigurationException if that is not from 0 to 100, or the model gives no percentiles
   */
  public static CoherenceGuardrail of(Coherence coherence, double minPercentile) {
    if (!(minPercentile >= 0 && minPercentile <= 100)) {
      throw new ConfigurationException(
          "The guardrail's percentile is " + minPercentile + "; it must be from 0 to 100");
    }
    if (!coherence.model().hasPercentiles()) {
      throw new ConfigurationException(
          "The guardrail needs a model with percentiles. Train it on 30 texts or more");
    }
    return of(coherence, OptionalDouble.of(minPercentile));
  }

  private static CoherenceGuardrail of(Coherence coherence, OptionalDouble minPercentile) {
    return new CoherenceGuardrail(
        coherence, minPercentile, true, true, (text, verdict) -> {}, true);
  }

  /** Returns this guardrail with one more listener, which gets each attempt and its verdict. */
  public CoherenceGuardrail withListener(BiConsumer<String, Verdict> more) {
    return new CoherenceGuardrail(
        coherence, minPercentile, passesUndefined, readsContext, listener.andThen(more), blocks);
  }

  /** Returns this guardrail as one that passes every answer, and logs those that would fail. */
  public CoherenceGuardrail reportingOnly() {
    return new CoherenceGuardrail(
        coherence, minPercentile, passesUndefined, readsContext, listener, false);
  }

  /** Returns this guardrail as one that fails an answer with no score, such as code alone. */
  public CoherenceGuardrail rejectingUndefined() {
    return new CoherenceGuardrail(coherence, minPercentile, false, readsContext, listener, blocks);
  }

  /** Returns this guardrail as one that judges the answer alone, as most models need to score. */
  public CoherenceGuardrail withoutContext() {
    return new CoherenceGuardrail(
        coherence, minPercentile, passesUndefined, false, listener, blocks);
  }

  @Override
  public OutputGuardrailResult validate(OutputGuardrailRequest request) {
    AiMessage message = request.responseFromLLM().aiMessage();
    Conversation chat = Conversation.of(request, withoutReasoning(textOf(message)));
    OutputGuardrailResult result = judge(message, chat);
    if (!result.isSuccess()) {
      chat.useForRetry(request.requestParams());
    } else if (message.text() == null || (blocks && chat.firstAttempt().isEmpty())) {
      // After a plain success, LangChain4j reads the first attempt's text even if that is null.
      return successWith(message.withText(requireNonNullElse(message.text(), "")));
    }
    return result;
  }

  @Override
  public OutputGuardrailResult validate(AiMessage answer) {
    return judge(answer, Conversation.UNKNOWN);
  }

  private OutputGuardrailResult judge(AiMessage message, Conversation chat) {
    if (textOf(message).isBlank() && !message.images().isEmpty()) {
      return success();
    }
    Optional<Rejection> rejection = rejectionOf(textOf(message), chat);
    if (!blocks) {
      rejection.ifPresent(why -> LoggerFactory.getLogger(getClass()).warn(why.reason()));
      return success();
    }
    return rejection.map(why -> reprompt(why.reason(), why.reprompt())).orElseGet(this::success);
  }

  private Optional<Rejection> rejectionOf(String source, Conversation chat) {
    Text text = Text.ofMarkdown(source).withContext(readsContext ? chat.asked() : "");
    Judgement judgement = coherence.judge(text);
    Verdict verdict = judgement.verdict();
    listener.accept(source, verdict);
    List<Problem> problems =
        verdict.problems().stream()
            .filter(problem -> minPercentile.isEmpty() || problem.kind().equals("empty"))
            .toList();
    if (!problems.isEmpty()) {
      // A second copy of a loop would only feed it.
      String answer = withoutReasoning(source);
      return Optional.of(
          Rejection.forProblems(chat.firstAttempt().contains(answer) ? "" : answer, problems));
    }
    return minPercentile.isEmpty() && passesUndefined
        ? Optional.empty()
        : byScore(text, judgement.score(), chat);
  }

  private Optional<Rejection> byScore(Text text, Score score, Conversation chat) {
    String answer = withoutReasoning(text.source().orElseThrow());
    if (!score.isDefined()) {
      return score
          .reason()
          .filter(why -> !passesUndefined)
          .map(why -> Rejection.forNoScore(answer, why));
    }
    double percentile = score.percentile().orElse(0);
    double needed = minPercentile.orElse(0);
    if (percentile >= needed || percentileAfterEarlierAnswer(text, chat) >= needed) {
      return Optional.empty();
    }
    // Only now, as the findings score the text many times.
    return Optional.of(
        Rejection.forFindings(answer, percentile, needed, coherence.explain(text).findings()));
  }

  /** A message such as "Tell me more" has its subject in the answer before it. */
  private double percentileAfterEarlierAnswer(Text answer, Conversation chat) {
    if (!readsContext || chat.earlierAnswer().isBlank()) {
      return 0;
    }
    Text continuation = answer.withContext(chat.earlierAnswer() + "\n\n" + chat.asked());
    return coherence.score(continuation).percentile().orElse(0);
  }

  /** A tool call that gets this far is never run, so the words beside it are no answer either. */
  private static String textOf(AiMessage message) {
    return message.hasToolExecutionRequests() ? "" : requireNonNullElse(message.text(), "");
  }

  private static String withoutReasoning(String source) {
    StringBuilder answer = new StringBuilder();
    int from = 0;
    for (Block block : Text.ofMarkdown(source).blocks()) {
      if (block.kind() == Block.Kind.REASONING) {
        answer.append(source, from, block.start());
        from = block.end();
      }
    }
    return answer.append(source, from, source.length()).toString().strip();
  }
}
