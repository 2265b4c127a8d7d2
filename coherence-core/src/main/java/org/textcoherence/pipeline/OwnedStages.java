package org.textcoherence.pipeline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.textcoherence.spi.Stage;

/**
 * The stages that one pipeline created. It closes each once, the latest first, even if one fails.
 */
final class OwnedStages {
  private final Deque<Guarded<?>> open = new ArrayDeque<>();

  @SuppressWarnings("ReferenceEquality") // Two equal stages may each hold something.
  synchronized <S extends Stage> Guarded<S> add(Guarded<S> stage) {
    if (open.stream().noneMatch(each -> each.stage() == stage.stage())) {
      open.push(stage);
    }
    return stage;
  }

  /** Returns what is built, or closes the stages that were added on the way to a failure. */
  <T> T closedOnFailure(Supplier<T> building) {
    try {
      return building.get();
    } catch (RuntimeException e) {
      closeEach().forEach(e::addSuppressed);
      throw e;
    }
  }

  void close() {
    List<RuntimeException> failures = closeEach();
    if (!failures.isEmpty()) {
      failures.subList(1, failures.size()).forEach(failures.get(0)::addSuppressed);
      throw failures.get(0);
    }
  }

  private synchronized List<RuntimeException> closeEach() {
    List<RuntimeException> failures = new ArrayList<>();
    while (!open.isEmpty()) {
      try {
        open.pop().close();
      } catch (RuntimeException e) {
        failures.add(e);
      }
    }
    return failures;
  }
}
