package com.example.adapter;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessageSerializer;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.util.ArrayList;
import java.util.List;
import org.textcoherence.Coherence;

/** Calls the manual's classes with a question, two scripted answers and a document. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    List<String> prompts = new ArrayList<>();
    ChatModel scripted =
        new ChatModel() {
          @Override
          public ChatResponse doChat(ChatRequest request) {
            // As JSON, so that Jackson must work.
            prompts.add(ChatMessageSerializer.messagesToJson(request.messages()));
            return ChatResponse.builder().aiMessage(AiMessage.from(args[prompts.size()])).build();
          }
        };
    Coherence coherence = Coherence.create();

    System.out.println(Assistant.of(scripted, coherence).chat(args[0]));
    System.out.println(prompts.get(1).contains("loop"));
    Document notes = Document.from(args[3], Metadata.from("source", "notes.md"));
    System.out.println(
        Chunks.of(notes, coherence).stream()
            .map(chunk -> chunk.metadata().getString("source"))
            .toList());
  }
}
