package org.textcoherence.langchain4j;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ChatMessageType;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.guardrail.GuardrailRequestParams;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.model.input.PromptTemplate;
import dev.langchain4j.rag.AugmentationResult;
import java.util.List;

/**
 * What an answer replies to.
 *
 * @param asked the user's own words, without retrieved passages
 * @param earlierAnswer the answer before them, if the memory holds one
 * @param forgotten what a reprompt must say again, as LangChain4j sends it with the memory alone
 */
record Question(String asked, String earlierAnswer, String forgotten) {
  static final Question UNKNOWN = new Question("", "", "");

  static Question of(GuardrailRequestParams call) {
    String template = call.userMessageTemplate();
    String asked =
        template.isBlank() ? "" : PromptTemplate.from(template).apply(call.variables()).text();
    ChatMemory memory = call.chatMemory();
    if (memory != null) {
      return within(memory.messages(), asked);
    }
    AugmentationResult retrieval = call.augmentationResult();
    return new Question(asked, "", retrieval == null ? asked : textOf(retrieval.chatMessage()));
  }

  private static Question within(List<ChatMessage> chat, String asked) {
    int at = chat.stream().map(ChatMessage::type).toList().lastIndexOf(ChatMessageType.USER);
    String earlier = at > 0 && chat.get(at - 1) instanceof AiMessage answer ? answer.text() : null;
    return new Question(
        asked.isEmpty() && at >= 0 ? textOf(chat.get(at)) : asked,
        requireNonNullElse(earlier, ""),
        "");
  }

  private static String textOf(ChatMessage message) {
    return message instanceof UserMessage user
        ? user.contents().stream()
            .filter(TextContent.class::isInstance)
            .map(content -> ((TextContent) content).text())
            .collect(joining("\n\n"))
        : "";
  }
}
