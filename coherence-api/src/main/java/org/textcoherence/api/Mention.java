package org.textcoherence.api;

import org.jspecify.annotations.Nullable;

/** A run of tokens that refers to an entity. Mentions sort in reading order. */
public final class Mention implements Comparable<Mention> {
  private final int sentence;
  private final int start;
  private final int end;
  private final int head;

  private Mention(int sentence, int start, int end, int head) {
    if (sentence < 0) {
      throw new IllegalArgumentException("A mention cannot be in sentence " + sentence);
    }
    checkRange(start, end, head);
    this.sentence = sentence;
    this.start = start;
    this.end = end;
    this.head = head;
  }

  /** Returns a mention that is one token. */
  public static Mention of(int sentence, int token) {
    return new Mention(sentence, token, token + 1, token);
  }

  /** Returns a mention of the tokens {@code [start, end)}, one of which is its head. */
  public static Mention of(int sentence, int start, int end, int head) {
    return new Mention(sentence, start, end, head);
  }

  static void checkRange(int start, int end, int head) {
    if (start < 0 || head < start || head >= end) {
      throw new IllegalArgumentException(
          "The head " + head + " is outside its mention's tokens [" + start + ", " + end + ")");
    }
  }

  /** Returns the index of the sentence in the document. */
  public int sentence() {
    return sentence;
  }

  /** Returns the index of the first token in the sentence. */
  public int start() {
    return start;
  }

  /** Returns the index after the last token in the sentence. */
  public int end() {
    return end;
  }

  /** Returns the index in the sentence of the token whose role is the mention's role. */
  public int head() {
    return head;
  }

  @Override
  public int compareTo(Mention other) {
    if (sentence != other.sentence) {
      return Integer.compare(sentence, other.sentence);
    }
    if (head != other.head) {
      return Integer.compare(head, other.head);
    }
    return start != other.start
        ? Integer.compare(start, other.start)
        : Integer.compare(end, other.end);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mention that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return ((sentence * 31 + start) * 31 + end) * 31 + head;
  }

  @Override
  public String toString() {
    return "sentence " + sentence + ", tokens [" + start + ", " + end + "), head " + head;
  }
}
