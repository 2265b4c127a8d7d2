package org.textcoherence.segment;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stretch of the caller's text that keeps to one subject. */
public final class Segment {
  private final int start;
  private final String text;
  private final List<String> entities;

  Segment(int start, String text, List<String> entities) {
    this.start = start;
    this.text = text;
    this.entities = List.copyOf(entities);
  }

  /** Returns the offset of the first character in the caller's text. */
  public int start() {
    return start;
  }

  /** Returns the offset after the last character in the caller's text. */
  public int end() {
    return start + text.length();
  }

  /** Returns the caller's text between the offsets, with its markup and its spaces. */
  public String text() {
    return text;
  }

  /** Returns up to five things that the segment is about, the foremost first. */
  public List<String> entities() {
    return entities;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Segment that
        && start == that.start
        && text.equals(that.text)
        && entities.equals(that.entities);
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, text);
  }

  /** Returns the offsets and the entities. */
  @Override
  public String toString() {
    return "[" + start + ", " + end() + "): " + String.join(", ", entities);
  }
}
