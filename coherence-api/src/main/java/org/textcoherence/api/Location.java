package org.textcoherence.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where in a text a piece of {@link Evidence} lies. Sentences count from 0 in the judged order. */
public final class Location {
  private static final Location WHOLE_TEXT = new Location(Scope.TEXT, 0, 0);

  private final Scope scope;
  private final int sentence;
  private final int token;

  private Location(Scope scope, int sentence, int token) {
    this.scope = scope;
    this.sentence = sentence;
    this.token = token;
  }

  /** Returns the whole text. */
  public static Location ofText() {
    return WHOLE_TEXT;
  }

  /** Returns one sentence. */
  public static Location ofSentence(int sentence) {
    return new Location(Scope.SENTENCE, atLeast(0, sentence), 0);
  }

  /** Returns the step into a sentence from the last one before it that is not blank. */
  public static Location ofTransition(int into) {
    return new Location(Scope.TRANSITION, atLeast(1, into), 0);
  }

  /** Returns one token of a sentence. */
  public static Location ofToken(int sentence, int token) {
    return new Location(Scope.TOKEN, atLeast(0, sentence), atLeast(0, token));
  }

  private static int atLeast(int least, int index) {
    if (index < least) {
      throw new IllegalArgumentException("The index " + index + " must be at least " + least);
    }
    return index;
  }

  /** Returns how much of the text this is. */
  public Scope scope() {
    return scope;
  }

  /** Returns the sentence: of a transition the later one, and of the whole text 0. */
  public int sentence() {
    return sentence;
  }

  /** Returns the token's index in its sentence, or 0 for any other scope. */
  public int token() {
    return token;
  }

  /** Returns whether the document has this place. */
  public boolean isIn(Document document) {
    return scope == Scope.TEXT
        || (sentence < document.size()
            && (scope != Scope.TOKEN || token < document.sentence(sentence).size()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Location that
        && scope == that.scope
        && sentence == that.sentence
        && token == that.token;
  }

  @Override
  public int hashCode() {
    return Objects.hash(scope.name(), sentence, token);
  }

  @Override
  public String toString() {
    return switch (scope) {
      case TEXT -> "the whole text";
      case TRANSITION -> "the transition into sentence " + sentence;
      case SENTENCE -> "sentence " + sentence;
      case TOKEN -> "token " + token + " of sentence " + sentence;
    };
  }

  /** How much of a text a location is. */
  public enum Scope {
    /** All of it. */
    TEXT,
    /** Two adjacent sentences. */
    TRANSITION,
    /** One sentence. */
    SENTENCE,
    /** One token. */
    TOKEN
  }
}
