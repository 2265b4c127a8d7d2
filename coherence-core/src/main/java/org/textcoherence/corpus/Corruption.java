package org.textcoherence.corpus;

import java.util.List;
import java.util.Locale;
import org.textcoherence.api.ConfigurationException;

/**
 * A way to make a text worse without labels. Both texts of a pair have the same number of
 * sentences, so that length teaches nothing.
 */
public enum Corruption {
  /** All sentences are put in another order. */
  SHUFFLE,
  /** Two neighbours change places. */
  SWAP,
  /** A sentence of another text is inserted, and the last is left out. */
  INSERT,
  /** A sentence is said again, at once or later, and the last is left out. */
  DOUBLE,
  /** A sentence is left out. The better text leaves out the last instead. */
  DROP;

  /**
   * Returns the corruption with an id, such as {@code swap}.
   *
   * @throws ConfigurationException if there is none
   */
  public static Corruption named(String id) {
    for (Corruption corruption : values()) {
      if (corruption.toString().equals(id)) {
        return corruption;
      }
    }
    throw new ConfigurationException(
        "There is no corruption '" + id + "'. Choose among " + List.of(values()));
  }

  /** Returns the id: the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
