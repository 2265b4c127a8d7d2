package org.textcoherence.features.general;

import java.util.concurrent.CompletableFuture;
import org.textcoherence.embedding.Embeddings;
import org.textcoherence.english.WordFacts;

/** The word vectors and word facts, which the first score would otherwise wait for. */
final class WordTables {
  private WordTables() {}

  /** Loads them on a thread of their own. A failure comes again to whoever needs the table. */
  @SuppressWarnings("FutureReturnValueIgnored")
  static void loadAhead() {
    CompletableFuture.runAsync(
        () -> {
          Embeddings.bundled();
          WordFacts.of("");
        },
        task -> new Thread(task, "coherence-loader").start());
  }
}
