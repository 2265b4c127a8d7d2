package org.textcoherence.text;

import org.textcoherence.api.ConfigurationException;

/** The sizes past which input is refused at once, so that it cannot exhaust time or memory. */
public final class Limits {
  private static final Limits DEFAULTS = new Limits(5_000_000, 256L << 20, 200);

  private final long characters;
  private final long modelBytes;
  private final int sentencesToOrder;

  private Limits(long characters, long modelBytes, int sentencesToOrder) {
    if (characters < 1 || modelBytes < 1 || sentencesToOrder < 1) {
      throw new ConfigurationException("A limit must be at least 1");
    }
    this.characters = characters;
    this.modelBytes = modelBytes;
    this.sentencesToOrder = sentencesToOrder;
  }

  /** Returns 5 million characters a text, 256 MiB a model file and 200 sentences to order. */
  public static Limits defaults() {
    return DEFAULTS;
  }

  /** Returns the most characters in one text. */
  public long characters() {
    return characters;
  }

  /** Returns the most bytes that a model file may declare. */
  public long modelBytes() {
    return modelBytes;
  }

  /** Returns the most sentences among which an order, or a place to insert, is sought. */
  public int sentencesToOrder() {
    return sentencesToOrder;
  }

  /** Returns these limits with another {@link #characters()}. */
  public Limits withCharacters(long most) {
    return new Limits(most, modelBytes, sentencesToOrder);
  }

  /** Returns these limits with another {@link #modelBytes()}. */
  public Limits withModelBytes(long most) {
    return new Limits(characters, most, sentencesToOrder);
  }

  /** Returns these limits with another {@link #sentencesToOrder()}. */
  public Limits withSentencesToOrder(int most) {
    return new Limits(characters, modelBytes, most);
  }
}
