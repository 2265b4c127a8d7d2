package org.textcoherence.langchain4j;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.guardrail.OutputGuardrail;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.SystemMessage;
import dev.langchain4j.service.TokenStream;
import dev.langchain4j.service.UserMessage;
import dev.langchain4j.service.V;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A chat model that gives its answers in turn, and keeps what it was sent. */
final class Script implements ChatModel {
  final List<List<ChatMessage>> requests = new ArrayList<>();
  private final List<AiMessage> answers;

  interface Assistant {
    String chat(String message);

    @UserMessage("Why is the {{place}} closing?")
    String whyClosing(@V("place") String place);

    TokenStream stream(String message);

    String look(@UserMessage TextContent content);

    @SystemMessage("Be brief.")
    String compare(
        @UserMessage String message,
        @UserMessage TextContent note,
        @UserMessage ImageContent picture);
  }

  Script(String... answers) {
    this(Stream.of(answers).map(AiMessage::from).toArray(AiMessage[]::new));
  }

  Script(AiMessage... answers) {
    this.answers = List.of(answers);
  }

  @Override
  public ChatResponse doChat(ChatRequest request) {
    requests.add(List.copyOf(request.messages()));
    return ChatResponse.builder().aiMessage(answers.get(requests.size() - 1)).build();
  }

  AiServices<Assistant> behind(OutputGuardrail... guardrails) {
    return AiServices.builder(Assistant.class).chatModel(this).outputGuardrails(guardrails);
  }

  /** Returns the last message of the last request. */
  String reprompt() {
    List<ChatMessage> last = requests.get(requests.size() - 1);
    return ((dev.langchain4j.data.message.UserMessage) last.get(last.size() - 1)).singleText();
  }
}
