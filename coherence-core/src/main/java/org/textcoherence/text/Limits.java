package org.textcoherence.text;

import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;

/** The sizes past which input is refused at once, so that it cannot exhaust time or memory. */
public final class Limits {
  private static final Limits DEFAULTS = new Limits(5_000_000, 256L << 20, 200);

  private static final int CHARACTERS_PER_SENTENCE = 25;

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
   * Checks a text, together with its context, against {@link #characters()}. As memory also grows
   * with the number of sentences, a long text may have only one for every 25 characters of that
   * limit.
   *
   * @throws InvalidInputException if it is longer
   */
  public void check(Text text) {
    long length = text.length() + text.context().map(Text::length).orElse(0L);
    refusePast(characters, length, "characters", "Split it");
    long sentences = Math.max(characters, DEFAULTS.characters) / CHARACTERS_PER_SENTENCE;
    if (length > sentences) {
      long found = sentenceEnds(text) + text.context().map(Limits::sentenceEnds).orElse(0L);
      refusePast(sentences, found, "sentences or lines", "Split it");
    }
  }

  /** Counts the stops before a space, or the lines if they are more, far faster than a parser. */
  private static long sentenceEnds(Text text) {
    String source = text.source().orElse("");
    long stops = 0;
    long lines = 0;
    for (int i = 1; i < source.length(); i++) {
      char before = source.charAt(i - 1);
      if (source.charAt(i) <= ' ' && before != '\n' && before != '\r') {
        stops += before == '.' || before == '!' || before == '?' ? 1 : 0;
        lines += source.charAt(i) == '\n' || source.charAt(i) == '\r' ? 1 : 0;
      }
    }
    return Math.max(stops, lines);
  }

  /**
   * Checks a number of sentences against {@link #sentencesToOrder()}.
   *
   * @throws InvalidInputException if it is larger
   */
  public void checkOrderable(int sentences) {
    refusePast(sentencesToOrder, sentences, "sentences to order", "Order one section at a time");
  }

  private static void refusePast(long limit, long size, String unit, String advice) {
    if (size > limit) {
      throw new InvalidInputException(
          "The text has "
              + size
              + " "
              + unit
              + " and the limit is "
              + limit
              + ". "
              + advice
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
