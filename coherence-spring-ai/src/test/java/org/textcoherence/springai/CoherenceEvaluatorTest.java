package org.textcoherence.springai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.evaluation.EvaluationRequest;
import org.springframework.ai.evaluation.EvaluationResponse;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.explain.Finding;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

class CoherenceEvaluatorTest {
  private static final Coherence COHERENCE = Coherence.create();
  private static final CoherenceEvaluator EVALUATOR = CoherenceEvaluator.of(COHERENCE, 5);
  private static final String QUESTION = "How does a honeybee tell others where flowers are?";
  private static final String LOOP = "She dances." + " The dance shows the way to them.".repeat(12);

  @ParameterizedTest
  @ValueSource(strings = {"general", "lsa"})
  void theVerdictFailsALoopAndPassesYesWithAnyModel(String model) {
    Coherence coherence = Coherence.builder().model(model).build();
    CoherenceEvaluator evaluator = CoherenceEvaluator.of(coherence);

    EvaluationResponse failure = evaluator.evaluate(chat(LOOP));

    assertThat(failure.isPass()).isFalse();
    assertThat(failure.getScore()).isZero();
    assertThat(failure.getFeedback())
        .contains("loop", coherence.check(LOOP).problems().get(0).message());
    assertThat(evaluator.evaluate(chat("Yes.")))
        .isEqualTo(evaluator.evaluate(chat("<think>" + LOOP + "</think>\n\nYes.")))
        .isEqualTo(new EvaluationResponse(true, 1, "", Map.of("problems", List.of())));
  }

  @ParameterizedTest
  @NullAndEmptySource
  @ValueSource(strings = {" \n", "<think>The user asks about bees.</think>"})
  void anEmptyAnswerFails(String answer) {
    assertThat(CoherenceEvaluator.of(COHERENCE).evaluate(chat(answer)).getMetadata())
        .containsEntry("problems", List.of("empty"));
    assertThat(EVALUATOR.evaluate(chat(answer)).isPass()).isFalse();
  }

  @Test
  void aListenerGetsEachVerdictAlsoIfNothingIsBlocked() {
    List<String> heard = new ArrayList<>();
    CoherenceEvaluator watcher =
        CoherenceEvaluator.of(COHERENCE)
            .withListener((answer, verdict) -> heard.add(verdict.passes() + " " + answer))
            .reportingOnly();

    assertThat(List.of(LOOP, "Yes.")).allMatch(answer -> watcher.evaluate(chat(answer)).isPass());
    assertThat(heard).containsExactly("false " + LOOP, "true Yes.");
  }

  @Test
  void aSoundAnswerPassesWithTheLibrarysScore() {
    String answer =
        """
        ## The dance

        A honeybee that finds flowers returns to her hive. In the hive she performs a short *dance*.
        The angle of the dance gives the direction of the flowers, and its length gives their
        distance. Other bees follow the dance and learn both.
        """;
    Score score = COHERENCE.score(Text.ofMarkdown(answer).withContext(QUESTION));
    double percentile = score.percentile().orElseThrow();

    assertThat(EVALUATOR.evaluate(chat(answer)))
        .isEqualTo(
            new EvaluationResponse(
                true,
                (float) (percentile / 100),
                "",
                Map.of("score", score.value(), "percentile", percentile)));
  }

  @Test
  void aBrokenAnswerFailsWithItsFindings() {
    String answer =
        "A bee returns to her hive. Interest rates fell in Japan. He never scored a goal."
            + " Interest rates fell in Japan. The printer needs more toner.";
    List<Finding> findings =
        COHERENCE.explain(Text.ofMarkdown(answer).withContext(QUESTION)).findings();

    EvaluationResponse verdict = EVALUATOR.evaluate(chat(answer));

    assertThat(verdict.isPass()).isFalse();
    assertThat(findings)
        .isNotEmpty()
        .allSatisfy(each -> assertThat(verdict.getFeedback()).contains("\n- " + each.message()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"```sh\nls -l\n```", "| a | b |\n|---|---|\n| 1 | 2 |"})
  void anAnswerWithNoScorePassesUnlessToldOtherwise(String answer) {
    EvaluationResponse lenient = EVALUATOR.evaluate(chat(answer));
    EvaluationResponse strict = EVALUATOR.rejectingUndefined().evaluate(chat(answer));

    assertThat(lenient.isPass()).isTrue();
    assertThat(lenient.getMetadata()).containsOnlyKeys("reason");
    assertThat(strict.isPass()).isFalse();
    assertThat(
            CoherenceEvaluator.of(COHERENCE)
                .rejectingUndefined()
                .evaluate(chat(answer))
                .getFeedback())
        .isEqualTo(strict.getFeedback());
    assertThat(strict.getFeedback()).contains("no sentences");
  }

  @Test
  void theUsersTextGivesOneSentenceAScore() {
    EvaluationRequest asked = chat("She dances in the hive.");
    EvaluationRequest unasked = new EvaluationRequest((String) null, asked.getResponseContent());

    assertThat(EVALUATOR.evaluate(asked).getMetadata()).containsKey("score");
    assertThat(EVALUATOR.evaluate(unasked).getMetadata()).containsKey("reason");
    assertThat(EVALUATOR.withoutContext().evaluate(asked).getMetadata()).containsKey("reason");
  }

  @Test
  void aThresholdThatCannotBeAppliedIsRefused() {
    Coherence bare = Coherence.builder().model(COHERENCE.model().withReference(List.of())).build();

    assertThatThrownBy(() -> CoherenceEvaluator.of(bare, 10)).hasMessageContaining("percentiles");
    assertThatThrownBy(() -> CoherenceEvaluator.of(COHERENCE, Double.NaN))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("0 to 100");
  }

  private static EvaluationRequest chat(String answer) {
    ChatModel model =
        prompt -> new ChatResponse(List.of(new Generation(new AssistantMessage(answer))));
    return new EvaluationRequest(
        QUESTION, ChatClient.create(model).prompt(QUESTION).call().content());
  }
}
