package org.textcoherence.explain;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A change that would remove a finding. */
public final class Mend {
  private final Action action;
  private final int place;
  private final String advice;

  Mend(Action action, int place, String advice) {
    this.action = action;
    this.place = place;
    this.advice = advice;
  }

  /** Returns what to do with the finding's sentence. */
  public Action action() {
    return action;
  }

  /**
   * Returns the index that the finding's sentence has after a move, and else the one that it has
   * now.
   */
  public int place() {
    return place;
  }

  /** Returns one line of plain words that counts sentences from 1. Its wording may change. */
  public String advice() {
    return advice;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mend that
        && action == that.action
        && place == that.place
        && advice.equals(that.advice);
  }

  @Override
  public int hashCode() {
    return advice.hashCode();
  }

  /** Returns the advice. */
  @Override
  public String toString() {
    return advice;
  }

  /** The sorts of change. A later release may add more. */
  public enum Action {
    /** Move the sentence to {@link Mend#place()}. That was tried, and raises the score. */
    MOVE,
    /** Leave the sentence out. That was tried, and raises the score. */
    DELETE,
    /** Start a new paragraph with the sentence. */
    NEW_PARAGRAPH,
    /** Reword the sentence as the advice says. */
    REWORD;

    /** Returns the id, such as {@code new-paragraph}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
