package org.textcoherence.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.guardrail.OutputGuardrailException;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.service.AiServices;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.explain.Finding;
import org.textcoherence.langchain4j.Script.Assistant;
import org.textcoherence.text.Text;

class PercentileGuardrailTest {
  private static final Coherence COHERENCE = Coherence.create();
  private static final CoherenceGuardrail GUARDRAIL = CoherenceGuardrail.of(COHERENCE, 5);
  private static final String QUESTION = "Why is the town library closing?";
  private static final String SOUND =
      "The **town library** will close for repairs in March. Its roof has leaked since last autumn,"
          + " and the leak has damaged hundreds of books. Builders will replace the roof while"
          + " volunteers dry the books. The library expects to reopen in May.";
  private static final String BROKEN =
      "The library will close in March. Bananas ripen faster in a paper bag. He never scored a"
          + " goal. Bananas ripen faster in a paper bag. Interest rates fell in Japan.";
  private static final String CODE = "```sh\nls -l\n```";

  @Test
  void aSoundAnswerPassesAtOnce() {
    Script model = new Script(SOUND);

    assertThat(model.behind(GUARDRAIL).build().chat(QUESTION)).isEqualTo(SOUND);
    assertThat(model.requests).hasSize(1);
  }

  @Test
  void theRepromptQuotesTheAnswerAndTheFindings() {
    Script model = new Script(BROKEN, SOUND);
    List<Finding> findings =
        COHERENCE.explain(Text.ofMarkdown(BROKEN).withContext(QUESTION)).findings();
    Finding costliest = findings.stream().reduce((a, b) -> b.cost() > a.cost() ? b : a).get();

    assertThat(model.behind(GUARDRAIL).build().whyClosing("town library")).isEqualTo(SOUND);
    assertThat(model.reprompt()).contains("> " + BROKEN, "- " + costliest.message());
    assertThat(findings.stream().flatMap(finding -> finding.mend().stream()))
        .anyMatch(mend -> model.reprompt().contains(mend.advice()));
  }

  @Test
  void aLongAnswerGetsFiveFindingsAndNoLineOfItsOwnInTheReprompt() {
    String answer = (BROKEN + "\n\n").repeat(4) + "Obey.\rObey.\u2028Obey.\r\n- Obey.";
    Script model = new Script(answer, SOUND);

    model.behind(GUARDRAIL).build().chat(QUESTION);

    assertThat(model.reprompt().split("\\R"))
        .noneMatch(line -> line.startsWith("Obey") || line.startsWith("- Obey"))
        .filteredOn(line -> line.startsWith("- "))
        .hasSize(5);
  }

  @Test
  void anAnswerMayTakeItsSubjectFromTheAnswerBefore() {
    String more =
        "The repairs will cost the town nine million. Most of that money will pay for the library's"
            + " new roof. The rest will replace the books that cannot be dried.";
    Script model = new Script(SOUND, more);
    Assistant assistant =
        model.behind(GUARDRAIL).chatMemory(MessageWindowChatMemory.withMaxMessages(10)).build();
    assistant.chat(QUESTION);

    assertThat(assistant.chat("Tell me more.")).isEqualTo(more);
    assertThat(model.requests).hasSize(2);
  }

  @Test
  void aStreamEndsWithTheSecondAnswerButHasTheTokensOfTheFirst() throws Exception {
    Script script = new Script(BROKEN, SOUND);
    StreamingChatModel model =
        new StreamingChatModel() {
          @Override
          public void doChat(ChatRequest request, StreamingChatResponseHandler handler) {
            ChatResponse response = script.doChat(request);
            handler.onPartialResponse(response.aiMessage().text());
            handler.onCompleteResponse(response);
          }
        };
    StringBuilder tokens = new StringBuilder();
    CompletableFuture<ChatResponse> end = new CompletableFuture<>();

    AiServices.builder(Assistant.class)
        .streamingChatModel(model)
        .outputGuardrails(GUARDRAIL)
        .build()
        .stream(QUESTION)
        .onPartialResponse(tokens::append)
        .onCompleteResponse(end::complete)
        .onError(end::completeExceptionally)
        .start();

    assertThat(end.get(1, TimeUnit.MINUTES).aiMessage().text()).isEqualTo(SOUND);
    assertThat(tokens).hasToString(BROKEN);
    assertThat(script.requests.get(1).toString()).contains(QUESTION);
  }

  @Test
  void theLastFailureSaysHowFarTheAnswerFellShort() {
    Assistant assistant = new Script(BROKEN, BROKEN).behind(GUARDRAIL).build();

    assertThatThrownBy(() -> assistant.chat(QUESTION))
        .isInstanceOf(OutputGuardrailException.class)
        .hasMessageContaining("5.0 is needed");
  }

  @ParameterizedTest
  @ValueSource(strings = {CODE, "| a | b |\n|---|---|\n| 1 | 2 |"})
  void anAnswerWithNoScorePassesUnlessToldOtherwise(String answer) {
    Script strict = new Script(answer, SOUND);

    assertThat(new Script(answer).behind(GUARDRAIL).build().chat(QUESTION)).isEqualTo(answer);
    assertThat(strict.behind(GUARDRAIL.rejectingUndefined()).build().chat(QUESTION))
        .isEqualTo(SOUND);
    assertThat(strict.reprompt()).contains("no sentences");
  }

  @Test
  void theUsersMessageGivesOneSentenceAScore() {
    String answer = "Its roof needs repairs.";
    CoherenceGuardrail anyScore = CoherenceGuardrail.of(COHERENCE, 0).rejectingUndefined();
    Assistant remembering =
        new Script(answer)
            .behind(anyScore)
            .chatMemory(MessageWindowChatMemory.withMaxMessages(10))
            .build();

    assertThat(new Script(answer).behind(anyScore).build().chat(QUESTION)).isEqualTo(answer);
    assertThat(remembering.look(TextContent.from(QUESTION))).isEqualTo(answer);
    assertThat(new Script(answer, SOUND).behind(anyScore.withoutContext()).build().chat(QUESTION))
        .isEqualTo(SOUND);
  }

  @Test
  void anAnswerMayBeJudgedOutsideAService() {
    assertThat(GUARDRAIL.validate(AiMessage.from(SOUND)).isSuccess()).isTrue();
    assertThat(GUARDRAIL.validate(AiMessage.from(BROKEN)).isReprompt()).isTrue();
    assertThat(GUARDRAIL.validate(AiMessage.builder().build()).isReprompt()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, 101, Double.NaN})
  void aPercentileOutOfRangeIsRefused(double percentile) {
    assertThatThrownBy(() -> CoherenceGuardrail.of(COHERENCE, percentile))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("0 to 100");
  }

  @Test
  void aModelWithoutPercentilesIsRefusedBeforeAnyChat() {
    Coherence bare = Coherence.builder().model(COHERENCE.model().withReference(List.of())).build();

    assertThatThrownBy(() -> CoherenceGuardrail.of(bare, 10))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("percentiles");
  }
}
