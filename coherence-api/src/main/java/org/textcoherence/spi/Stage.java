package org.textcoherence.spi;

import java.util.Set;
import org.textcoherence.api.Layer;

/** One thread-safe, deterministic step from a text to its score. */
public interface Stage extends AutoCloseable {
  /** The {@link #languages()} of a stage that works alike in all of them. */
  Set<String> ANY_LANGUAGE = Set.of("*");

  /**
   * Returns the languages that the stage reads, as lower-case ISO 639 codes. By default it is
   * English alone, {@code en}. A pipeline whose stages share none fails when it is built. One whose
   * stages share only English gives no score to a text that is clearly in another language.
   */
  default Set<String> languages() {
    return Set.of("en");
  }

  /**
   * Returns the layers that the stage reads. A pipeline whose parser lacks one fails when it is
   * built, and a document that lacks one is refused. By default it is the words alone; an extractor
   * that needs nothing also works on a bare grid.
   */
  default Set<Layer> needs() {
    return Set.of(Layer.WORDS);
  }

  /** Releases what the stage holds. Closing twice is harmless. */
  @Override
  default void close() {}
}
