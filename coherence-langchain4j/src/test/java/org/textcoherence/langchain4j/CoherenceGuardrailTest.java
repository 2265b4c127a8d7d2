package org.textcoherence.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.guardrail.InputGuardrail;
import dev.langchain4j.guardrail.InputGuardrailResult;
import dev.langchain4j.guardrail.OutputGuardrail;
import dev.langchain4j.guardrail.OutputGuardrailException;
import dev.langchain4j.guardrail.OutputGuardrailResult;
import dev.langchain4j.guardrail.config.OutputGuardrailsConfig;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.rag.content.Content;
import dev.langchain4j.service.AiServices;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.langchain4j.Script.Assistant;
import org.textcoherence.text.Text;

class CoherenceGuardrailTest {
  private static final Coherence COHERENCE = Coherence.create();
  private static final CoherenceGuardrail GUARDRAIL = CoherenceGuardrail.of(COHERENCE);
  private static final String QUESTION = "Is the town library closing?";
  private static final String LOOP = "It is." + " The library will close in March.".repeat(12);
  private static final String CUT_OFF = "It is. Its roof has leaked since last autumn, and the";
  private static final String CARD = "4111 1111";
  private static final ToolExecutionRequest CALL =
      ToolExecutionRequest.builder().id("1").name("hours").arguments("{}").build();

  static final class Tools {
    @Tool
    String hours() {
      return "Closed in March.";
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Yes.", "```sh\nls -l\n```", "{\"closing\": true}", "Oui, elle ferme."})
  void aSoundAnswerPassesAtOnce(String answer) {
    assertThat(new Script(answer).behind(GUARDRAIL).build().chat(QUESTION)).isEqualTo(answer);
  }

  @ParameterizedTest
  @ValueSource(strings = {"general", "lsa"})
  void aLoopIsRetriedAndNamedWithAnyModel(String name) {
    Coherence coherence = Coherence.builder().model(name).build();
    Script model = new Script(LOOP, "Yes.");

    assertThat(model.behind(CoherenceGuardrail.of(coherence)).build().chat(QUESTION))
        .isEqualTo("Yes.");
    assertThat(model.requests.get(1)).startsWith(UserMessage.from(QUESTION), AiMessage.from(LOOP));
    assertThat(model.reprompt())
        .contains("loop", coherence.check(Text.ofMarkdown(LOOP)).problems().get(0).message())
        .doesNotContain(LOOP);
  }

  @Test
  void eachRetryNamesItsOwnProblemAndTheLastFailureThrows() {
    Script model = new Script(LOOP, CUT_OFF, LOOP);
    Assistant assistant = threeAttempts(model).build();

    assertThatThrownBy(() -> assistant.chat(QUESTION))
        .isInstanceOf(OutputGuardrailException.class)
        .hasMessageContaining("broken: loop");
    assertThat(model.reprompt()).contains("> " + CUT_OFF, "cut-off");
  }

  @ParameterizedTest
  @NullAndEmptySource
  @ValueSource(strings = {" \n", "<think>The user asks about the library.</think>"})
  void anEmptyAnswerIsRetried(String empty) {
    AiMessage[] answers = {AiMessage.builder().text(empty).build(), AiMessage.from("Yes.")};
    Script forgetful = new Script(answers);
    Script mindful = new Script(answers);

    assertThat(forgetful.behind(GUARDRAIL).build().chat(QUESTION)).isEqualTo("Yes.");
    assertThat(
            mindful
                .behind(CoherenceGuardrail.of(COHERENCE, 0))
                .chatMemory(memory())
                .build()
                .chat(QUESTION))
        .isEqualTo("Yes.");
    assertThat(forgetful.requests.get(1))
        .startsWith(UserMessage.from(QUESTION))
        .noneMatch(each -> each instanceof AiMessage ai && ai.text().isBlank());
    assertThat(mindful.reprompt()).contains("empty");
  }

  @Test
  void reasoningIsNeitherJudgedNorQuoted() {
    String sound = "<think>" + LOOP + "</think>\n\nYes.";
    Script model = new Script(LOOP, "<think>Keep it short.</think>\n\n" + CUT_OFF, sound);

    assertThat(threeAttempts(model).build().chat(QUESTION)).isEqualTo(sound);
    assertThat(model.reprompt()).contains("> " + CUT_OFF).doesNotContain("Keep it short");
  }

  @Test
  void aToolCallIsNoAnswer() {
    assertThat(GUARDRAIL.validate(AiMessage.from(CALL)).isReprompt()).isTrue();
    assertThat(GUARDRAIL.validate(AiMessage.from("I will look.", List.of(CALL))).isReprompt())
        .isTrue();
  }

  @Test
  void aRetryMayCallAToolBeforeItAnswers() {
    Script model =
        new Script(
            AiMessage.from(CALL),
            AiMessage.from(LOOP),
            AiMessage.from(CALL),
            AiMessage.from("Yes."));
    Assistant assistant = threeAttempts(model).tools(new Tools()).build();

    assertThat(assistant.chat(QUESTION)).isEqualTo("Yes.");
    assertThat(model.requests.get(2)).containsOnlyOnce(AiMessage.from(LOOP));
  }

  @ParameterizedTest
  @CsvSource({
    "guardrail, none",
    "guardrail, all",
    "guardrail, unretrieved",
    "transformer, none",
    "transformer, all"
  })
  void aRetryKeepsRedaction(String redactor, String remembered) {
    for (CoherenceGuardrail guardrail : List.of(GUARDRAIL, CoherenceGuardrail.of(COHERENCE, 5))) {
      Script model = new Script(LOOP, "```sh\nls\n```");
      AiServices<Assistant> service =
          model
              .behind(guardrail)
              .contentRetriever(query -> List.of(Content.from("Paid by " + CARD)));
      if (!remembered.equals("none")) {
        service.chatMemory(memory()).storeRetrievedContentInChatMemory(remembered.equals("all"));
      }
      if (redactor.equals("guardrail")) {
        service.inputGuardrails(new Redactor());
      } else {
        service.chatRequestTransformer(
            request ->
                request.toBuilder()
                    .messages(UserMessage.from(redact((UserMessage) request.messages().get(0))))
                    .build());
      }

      service.build().chat("Was " + CARD + " charged?");

      assertThat(model.requests.get(1).toString())
          .contains("Was [CARD] charged?", "Paid by [CARD]")
          .doesNotContain("4111");
    }
  }

  @Test
  void aRetryHasTheSystemMessageAndEveryContent() {
    Script model = new Script(LOOP, "Yes.");
    ImageContent picture = ImageContent.from("AAAA", "image/png");

    model.behind(GUARDRAIL).build().compare(QUESTION, TextContent.from("See the sign."), picture);

    assertThat(model.requests.get(0).toString()).contains("Be brief.", "See the sign.", "AAAA");
    assertThat(model.requests.get(1).subList(0, 2)).isEqualTo(model.requests.get(0));
  }

  @Test
  void aRetryGoesThroughTheOtherGuardrailsAndLeavesTheMemoryAlone() {
    List<String> seen = new ArrayList<>();
    OutputGuardrail other =
        new OutputGuardrail() {
          @Override
          public OutputGuardrailResult validate(AiMessage answer) {
            seen.add(answer.text());
            return success();
          }
        };
    ChatMemory memory = memory();

    new Script(LOOP, "Yes.").behind(other, GUARDRAIL).build().chat(QUESTION);
    new Script(LOOP, "Yes.").behind(GUARDRAIL).chatMemory(memory).build().chat(QUESTION);

    assertThat(seen).containsExactly(LOOP, "Yes.");
    assertThat(memory.messages()).hasSize(2);
  }

  @Test
  void aPassIsNoRewrite() {
    OutputGuardrail later =
        new OutputGuardrail() {
          @Override
          public OutputGuardrailResult validate(AiMessage answer) {
            return answer.text().equals("No.") ? reprompt("Wrong", "Think again.") : success();
          }
        };

    assertThat(new Script("No.", "Yes.").behind(GUARDRAIL, later).build().chat(QUESTION))
        .isEqualTo("Yes.");
  }

  @Test
  void aListenerGetsEachVerdictAlsoIfNothingIsBlocked() {
    List<String> heard = new ArrayList<>();
    CoherenceGuardrail guardrail =
        GUARDRAIL.withListener((answer, verdict) -> heard.add(verdict.passes() + " " + answer));

    new Script(LOOP, "Yes.").behind(guardrail).build().chat(QUESTION);

    assertThat(new Script(CUT_OFF).behind(guardrail.reportingOnly()).build().chat(QUESTION))
        .isEqualTo(CUT_OFF);
    assertThat(
            new Script(AiMessage.builder().build())
                .behind(guardrail.reportingOnly())
                .build()
                .chat(QUESTION))
        .isEmpty();
    assertThat(heard).containsExactly("false " + LOOP, "true Yes.", "false " + CUT_OFF, "false ");
  }

  private static AiServices<Assistant> threeAttempts(Script model) {
    return model
        .behind(GUARDRAIL)
        .outputGuardrailsConfig(OutputGuardrailsConfig.builder().maxRetries(3).build());
  }

  private static ChatMemory memory() {
    return MessageWindowChatMemory.withMaxMessages(10);
  }

  private static String redact(UserMessage message) {
    return message.singleText().replace(CARD, "[CARD]");
  }

  private static final class Redactor implements InputGuardrail {
    @Override
    public InputGuardrailResult validate(UserMessage message) {
      return successWith(redact(message));
    }
  }
}
