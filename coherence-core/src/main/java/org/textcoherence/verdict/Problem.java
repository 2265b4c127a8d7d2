package org.textcoherence.verdict;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One way in which a text is broken, and where. */
public final class Problem {
  private final String kind;
  private final int start;
  private final int end;
  private final String message;

  private Problem(String kind, int start, int end, String message) {
    this.kind = kind;
    this.start = start;
    this.end = end;
    this.message = message;
  }

  /** Returns a problem between two half-open offsets. */
  public static Problem of(String kind, int start, int end, String message) {
    return new Problem(
        requireNonNull(kind, "kind"), start, end, requireNonNull(message, "message"));
  }

  /** Returns the kind, such as {@code loop} or {@code cut-off}, or a plugin's. */
  public String kind() {
    return kind;
  }

  /** Returns the offset of the first character in the caller's text, in UTF-16 units. */
  public int start() {
    return start;
  }

  /** Returns the offset after the last character. */
  public int end() {
    return end;
  }

  /** Returns a plain sentence, which may quote a few words of the text but none of its context. */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Problem that
        && kind.equals(that.kind)
        && start == that.start
        && end == that.end
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, start, end, message);
  }

  @Override
  public String toString() {
    return kind + " [" + start + ", " + end + "): " + message;
  }
}
