package org.textcoherence.api;

/**
 * A run of tokens that refers to an entity. Mentions sort in reading order.
 *
 * @param sentence the index of the sentence in the document
 * @param start the index of the first token in the sentence
 * @param end the index after the last token
 * @param head the index of the token whose role is the mention's role
 */
public record Mention(int sentence, int start, int end, int head) implements Comparable<Mention> {
  /** Checks that the head is one of the tokens. */
  public Mention {
    if (sentence < 0) {
      throw new IllegalArgumentException("A mention cannot be in sentence " + sentence);
    }
    checkRange(start, end, head);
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
  public String toString() {
    return "sentence " + sentence + ", tokens [" + start + ", " + end + "), head " + head;
  }
}
