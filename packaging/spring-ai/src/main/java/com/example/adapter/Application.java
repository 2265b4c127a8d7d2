package com.example.adapter;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.document.Document;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Calls the manual's services with a question, two scripted answers and a document. */
@SpringBootApplication
public class Application {
  private final List<String> prompts = new ArrayList<>();

  public static void main(String[] args) {
    SpringApplication.run(Application.class, args).close();
  }

  @Bean
  ChatModel scripted(ApplicationArguments arguments) {
    return prompt -> {
      prompts.add(prompt.getContents());
      String answer = arguments.getSourceArgs()[prompts.size()];
      return new ChatResponse(List.of(new Generation(new AssistantMessage(answer))));
    };
  }

  @Bean
  CommandLineRunner run(Answers answers, Chunks chunks) {
    return args -> {
      System.out.println(answers.to(args[0]));
      System.out.println(prompts.get(1).contains("loop"));
      Document notes = new Document(args[3], Map.of("source", "notes.md"));
      System.out.println(
          chunks.of(List.of(notes)).stream()
              .map(each -> each.getMetadata().get("source"))
              .toList());
    };
  }
}
