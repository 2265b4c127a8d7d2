package org.textcoherence.analysis.features.general;

import java.util.concurrent.CompletableFuture;
import org.textcoherence.language.embedding.WordEmbeddings;
import org.textcoherence.language.english.WordFacts;

/** The word vectors and word facts, which the first score would otherwise wait for. */
final class WordTables {
  private WordTables() {}

  /** Loads them on a thread of their own. A failure comes again to whoever needs the table. */
  @SuppressWarnings("FutureReturnValueIgnored")
  static void loadAhead() {
    CompletableFuture.runAsync(
        () -> {
          WordEmbeddings.bundled();
          WordFacts.of("");
        },
        task -> new Thread(task, "coherence-loader").start());
  }
}
