package org.textcoherence.langchain4j;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.guardrail.ChatExecutor;
import dev.langchain4j.guardrail.GuardrailRequestParams;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.model.chat.request.ChatRequest;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;

/**
 * The two private fields of LangChain4j that a safe retry needs. Its API shows a guardrail the
 * request as it was before any redaction, and takes nothing but a string for the retry. A guardrail
 * that called the model itself would get round the other guardrails.
 */
final class Internals {
  private Internals() {}

  /** Returns what the model was sent, unless the executor is of a kind that does not keep it. */
  static Optional<List<ChatMessage>> sentBy(ChatExecutor executor) {
    for (Class<?> type = executor.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        Object value = read(field, executor);
        if (value instanceof ChatRequest request) {
          return Optional.of(request.messages());
        }
        if (value instanceof ChatExecutor wrapped && wrapped != executor) {
          return sentBy(wrapped);
        }
      }
    }
    return Optional.empty();
  }

  /** Gives one call a memory of its own, as LangChain4j 1.24 does for a service that has none. */
  static void setMemory(GuardrailRequestParams call, ChatMemory memory) {
    try {
      Field field = GuardrailRequestParams.class.getDeclaredField("chatMemory");
      field.setAccessible(true);
      field.set(call, memory);
    } catch (ReflectiveOperationException e) {
      throw new ConfigurationException(
          "With this LangChain4j, a retry needs a chat memory that holds what the model was sent",
          e);
    }
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.trySetAccessible() ? field.get(owner) : null;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("The field was made accessible", e);
    }
  }
}
