package org.textcoherence.corpus;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Sentence;

/**
 * A way to make a text worse, from which training and evaluation make pairs without labels. The
 * library's own are the {@link Corruption}s and the {@link Lapse}s. A damage is thread-safe.
 */
public interface Damage {
  /**
   * Returns the library's damage with an id, such as {@code swap} or {@code garble}.
   *
   * @throws ConfigurationException if there is none
   */
  static Damage named(String id) {
    List<Damage> all =
        Stream.<Damage>concat(Stream.of(Corruption.values()), Stream.of(Lapse.values())).toList();
    return all.stream()
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new ConfigurationException(
                    "There is no corruption '" + id + "'. Choose among " + all));
  }

  /** Returns a short name for reports. */
  String id();

  /**
   * Returns a worse form of a passage, or the passage itself if this damage does not apply. If the
   * result is shorter, it is compared with as many of the passage's first sentences.
   *
   * @param passage at least two sentences, as their indices in the stock
   * @param random the only source of chance, so that a seed gives the same pairs
   */
  List<Integer> apply(List<Integer> passage, Stock stock, Random random);

  /** The sentences from which a damaged passage is put together, each known by an index. */
  interface Stock {
    /**
     * Returns a sentence.
     *
     * @throws org.textcoherence.api.InvalidInputException if the text is a bare grid
     */
    Sentence sentence(int index);

    /** Parses a new sentence, and returns its index. */
    int write(String sentence);

    /** Returns single sentences of other texts. There are none if the corpus has one text. */
    List<Integer> foreign();

    /** Returns a few adjacent sentences of one other text, or none. */
    List<Integer> foreignRun(Random random);
  }
}
