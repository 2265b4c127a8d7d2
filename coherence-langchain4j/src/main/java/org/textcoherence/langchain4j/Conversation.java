package org.textcoherence.langchain4j;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ChatMessageType;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.guardrail.GuardrailRequestParams;
import dev.langchain4j.guardrail.OutputGuardrailRequest;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.input.PromptTemplate;
import java.util.ArrayList;
import java.util.List;

/**
 * The messages that a retry is sent with. They hold no text that the model has not seen, since an
 * input guardrail or a request transformer may have redacted it.
 *
 * @param asked the user's own words without retrieved passages or, if they were changed, as sent
 */
record Conversation(List<ChatMessage> messages, String asked) {
  static final Conversation UNKNOWN = new Conversation(List.of(), "");

  /** Takes the chat memory if the model was sent that, and else what it was sent. */
  static Conversation of(OutputGuardrailRequest request, String answer) {
    GuardrailRequestParams call = request.requestParams();
    List<ChatMessage> messages = new ArrayList<>(remembered(call));
    List<ChatMessage> sent = Internals.sentBy(request.chatExecutor()).orElse(messages);
    int requestEnd = lastUserMessage(messages) + 1;
    if (requestEnd == 0 || !sent.containsAll(messages.subList(0, requestEnd))) {
      messages = new ArrayList<>(sent);
      messages.add(AiMessage.from(answer));
    }
    // Providers refuse a message that has no content.
    messages.removeIf(
        each ->
            each instanceof AiMessage ai && !ai.hasToolExecutionRequests() && textOf(ai).isBlank());

    int last = lastUserMessage(messages);
    String seen = last < 0 ? "" : textOf(messages.get(last));
    String template = call.userMessageTemplate();
    String typed =
        template.isBlank() ? seen : PromptTemplate.from(template).apply(call.variables()).text();
    return new Conversation(List.copyOf(messages), seen.contains(typed) ? typed : seen);
  }

  /** Returns the answer before the user's message, if there is one. */
  String earlierAnswer() {
    return answerAt(lastUserMessage(messages) - 1);
  }

  /** Returns the first attempt at the answer, as no later one is remembered. */
  String firstAttempt() {
    return answerAt(messages.size() - 1);
  }

  /** LangChain4j sends a reprompt with the call's memory, and nothing else. */
  void useForRetry(GuardrailRequestParams call) {
    if (lastUserMessage(messages) >= 0 && !messages.equals(remembered(call))) {
      ChatMemory memory = MessageWindowChatMemory.withMaxMessages(Integer.MAX_VALUE);
      memory.add(messages);
      Internals.setMemory(call, memory);
    }
  }

  private String answerAt(int index) {
    return index >= 0 && messages.get(index) instanceof AiMessage answer ? textOf(answer) : "";
  }

  private static List<ChatMessage> remembered(GuardrailRequestParams call) {
    return call.chatMemory() == null ? List.of() : call.chatMemory().messages();
  }

  private static int lastUserMessage(List<ChatMessage> chat) {
    return chat.stream().map(ChatMessage::type).toList().lastIndexOf(ChatMessageType.USER);
  }

  private static String textOf(ChatMessage message) {
    if (message instanceof UserMessage user) {
      return user.contents().stream()
          .filter(TextContent.class::isInstance)
          .map(content -> ((TextContent) content).text())
          .collect(joining("\n\n"));
    }
    return message instanceof AiMessage answer ? requireNonNullElse(answer.text(), "") : "";
  }
}
