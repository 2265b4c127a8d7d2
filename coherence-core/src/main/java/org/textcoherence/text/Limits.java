package org.textcoherence.text;

import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;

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

  /**
   * Checks a text against {@link #characters()}.
   *
   * @throws InvalidInputException if it is longer
   */
  public void check(Text text) {
    refusePast(characters, text.length(), "characters", "Split it");
  }

  /**
   * Checks a number of sentences against {@link #sentencesToOrder()}.
   *
   * @throws InvalidInputException if it is larger
   */
  public void checkOrderable(int sentences) {
    refusePast(sentencesToOrder, sentences, "sentences to order", "Order one section at a time");
  }

  private static void refusePast(long limit, long size, String unit, String mend) {
    if (size > limit) {
      throw new InvalidInputException(
          "The text has "
              + size
              + " "
              + unit
              + " and the limit is "
              + limit
              + ". "
              + mend
              + ", or raise the limit");
    }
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
