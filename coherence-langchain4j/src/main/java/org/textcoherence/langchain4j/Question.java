package org.textcoherence.langchain4j;

import static java.util.stream.Collectors.joining;

import dev.langchain4j.data.message.ChatMessage;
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
 * @param forgotten what a reprompt must say again, as LangChain4j sends it with the memory alone
 */
record Question(String asked, String forgotten) {
  static final Question UNKNOWN = new Question("", "");

  static Question of(GuardrailRequestParams call) {
    String template = call.userMessageTemplate();
    String asked =
        template.isBlank() ? "" : PromptTemplate.from(template).apply(call.variables()).text();
    ChatMemory memory = call.chatMemory();
    if (memory != null) {
      return new Question(asked.isEmpty() ? lastUserText(memory.messages()) : asked, "");
    }
    AugmentationResult retrieval = call.augmentationResult();
    return new Question(
        asked, retrieval == null ? asked : lastUserText(List.of(retrieval.chatMessage())));
  }

  private static String lastUserText(List<ChatMessage> messages) {
    for (int i = messages.size() - 1; i >= 0; i--) {
      if (messages.get(i) instanceof UserMessage user) {
        return user.contents().stream()
            .filter(TextContent.class::isInstance)
            .map(content -> ((TextContent) content).text())
            .collect(joining("\n\n"));
      }
    }
    return "";
  }
}
