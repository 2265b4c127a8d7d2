package org.textcoherence.explain;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A place in the text that a writer should look at. */
public final class Finding {
  private final Kind kind;
  private final int sentence;
  private final Span span;
  private final String message;

  Finding(Kind kind, int sentence, Span span, String message) {
    this.kind = kind;
    this.sentence = sentence;
    this.span = span;
    this.message = message;
  }

  /** Returns what sort of fault this is. */
  public Kind kind() {
    return kind;
  }

  /** Returns the index, from 0, of the sentence. Of a transition's two, it is the later. */
  public int sentence() {
    return sentence;
  }

  /** Returns the offset of the first character in the caller's text. */
  public int start() {
    return span.start();
  }

  /** Returns the offset after the last character in the caller's text. */
  public int end() {
    return span.end();
  }

  /** Returns one line of plain words that counts sentences from 1. Its wording may change. */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Finding that
        && kind == that.kind
        && sentence == that.sentence
        && span.equals(that.span)
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(span, message);
  }

  /** Returns the kind, the offsets and the message. */
  @Override
  public String toString() {
    return kind + " [" + start() + ", " + end() + "): " + message;
  }

  /** The sorts of fault. A later release may add more. */
  public enum Kind {
    /** The flow breaks between two sentences. The offsets cover both. */
    WEAK_TRANSITION,
    /** A sentence has nothing to do with those around it. */
    UNRELATED_SENTENCE,
    /** A pronoun has nothing to refer to. The offsets cover the word. */
    DANGLING_PRONOUN,
    /** A sentence says again what an earlier one said. The offsets cover the later one. */
    REPETITION;

    /** Returns the id, such as {@code weak-transition}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
