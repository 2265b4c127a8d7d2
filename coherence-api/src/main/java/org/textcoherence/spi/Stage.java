package org.textcoherence.spi;

import java.util.Set;
import org.textcoherence.api.Layer;

/** One thread-safe, deterministic step from a text to its score. */
public interface Stage extends AutoCloseable {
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
