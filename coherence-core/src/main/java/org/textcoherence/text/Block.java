package org.textcoherence.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A paragraph, a list item, a heading or something that is not prose, and where it stands. */
public final class Block {
  /** What a block is. Only paragraphs and list items are judged. */
  public enum Kind {
    /** Running prose. */
    PARAGRAPH,
    /** Prose behind a bullet or a number. */
    LIST_ITEM,
    /** A heading that is marked as one. */
    HEADING,
    /** Code, a table, a formula, a page number, a rule, front matter and the like. */
    NOT_PROSE,
    /** What a chat model thought before it answered, with its tags, such as {@code <think>}. */
    REASONING,
    /** A chat model's call of a tool, or the tool's reply, with its tags. */
    TOOL_CALL
  }

  private final Kind kind;
  private final int level;
  private final int start;
  private final int end;
  private final String text;

  Block(Kind kind, int level, int start, int end, String text) {
    this.kind = kind;
    this.level = level;
    this.start = start;
    this.end = end;
    this.text = text;
  }

  /** Returns what this block is. */
  public Kind kind() {
    return kind;
  }

  /** Returns a heading's level, from 1 for the highest to 6, and 0 for any other block. */
  public int level() {
    return level;
  }

  /** Returns the offset of the first character in {@link Text#source()}. */
  public int start() {
    return start;
  }

  /** Returns the offset after the last character in {@link Text#source()}. */
  public int end() {
    return end;
  }

  /** Returns the words without their markup or, of what is not prose, the source as it stands. */
  public String text() {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Block that
        && kind == that.kind
        && level == that.level
        && start == that.start
        && end == that.end
        && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, end, text);
  }

  @Override
  public String toString() {
    return kind + " [" + start + ", " + end + "): " + text;
  }
}
