package org.textcoherence.training.pairs;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.textcoherence.corpus.Damage;

/**
 * The measured texts of a corpus, and the pairs among them and their worse renderings.
 *
 * @param source where the pairs came from, in words
 */
public record Pairs<T>(List<Item<T>> items, List<Pair<T>> pairs, String source) {
  /**
   * One measured rendering.
   *
   * @param document the index of its example in the corpus
   */
  public record Side<T>(T measure, int document, int sentences) {}

  /** An example, or a passage of a long one, as it was given. */
  public record Item<T>(
      Side<T> side, String id, String group, OptionalDouble rating, List<Double> ratings) {}

  /**
   * Two renderings, the better first.
   *
   * @param key what tells this pair from the others of its documents
   */
  public record Pair<T>(Side<T> better, Side<T> worse, Optional<Damage> corruption, int key) {}
}
