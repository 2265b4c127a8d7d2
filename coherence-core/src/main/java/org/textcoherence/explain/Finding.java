package org.textcoherence.explain;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place in the text that a writer should look at. */
public final class Finding {
  private final String label;
  private final double cost;
  private final @Nullable Mend mend;
  private final int sentence;
  private final Span span;
  private final String message;

  Finding(String label, int sentence, Span span, String message, double cost) {
    this(label, sentence, span, message, cost, null);
  }

  private Finding(
      String label, int sentence, Span span, String message, double cost, @Nullable Mend mend) {
    this.mend = mend;
    this.label = label;
    this.cost = cost;
    this.sentence = sentence;
    this.span = span;
    this.message = message;
  }

  /** Returns what sort of fault this is. */
  public Kind kind() {
    return Kind.of(label);
  }

  /** Returns the id of the kind. For {@link Kind#OTHER} it is the one that a plugin gave. */
  public String label() {
    return label;
  }

  /** Returns the kind in plain words, such as "Dangling pronoun". */
  public String title() {
    String words = label.replace('-', ' ');
    return Ascii.toUpperCase(words.substring(0, 1)) + words.substring(1);
  }

  /** Returns what the place takes from the score, above 0. */
  public double cost() {
    return cost;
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

  /** Returns what to do about it, if anything is known to help. */
  public Optional<Mend> mend() {
    return Optional.ofNullable(mend);
  }

  Finding with(Mend suggested) {
    return new Finding(label, sentence, span, message, cost, suggested);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Finding that
        && label.equals(that.label)
        && Objects.equals(mend, that.mend)
        && Double.compare(cost, that.cost) == 0
        && sentence == that.sentence
        && span.equals(that.span)
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(span, message);
  }

  /** Returns the kind, the offsets, the message and any mend. */
  @Override
  public String toString() {
    return label
        + " ["
        + start()
        + ", "
        + end()
        + "): "
        + message
        + (mend == null ? "" : " " + mend);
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
    REPETITION,
    /** The text turns to another subject. The offsets cover the sentences on either side. */
    SUBJECT_CHANGE,
    /** A sentence belongs elsewhere in the text. */
    MISPLACED_SENTENCE,
    /** A sentence is stuffed with the same few words. */
    STUFFING,
    /** A sentence says in other words what an earlier one said. */
    PARAPHRASE,
    /** A sentence's words are in no usual order. */
    GARBLED_SENTENCE,
    /** The text breaks off. The offsets cover its last sentence. */
    CUT_OFF,
    /** A kind of a plugin's own, which {@link Finding#label()} names. */
    OTHER;

    static Kind of(String label) {
      return Arrays.stream(values())
          .filter(kind -> kind.toString().equals(label))
          .findFirst()
          .orElse(OTHER);
    }

    /** Returns the id, such as {@code weak-transition}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
