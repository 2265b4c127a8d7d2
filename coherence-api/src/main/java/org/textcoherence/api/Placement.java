package org.textcoherence.api;

/**
 * How a place in a document is laid out. It belongs to the place, and stays there when the
 * sentences are reordered.
 *
 * @param boundary what parts it from the place before
 * @param inList whether it lies within an item of a list
 */
public record Placement(Boundary boundary, boolean inList) {
  /** A place in running prose. */
  public static final Placement PROSE = new Placement(Boundary.NONE, false);

  /** Returns whether the layout prepares a reader for a sentence that does not follow on. */
  public boolean startsAfresh() {
    return boundary != Boundary.NONE;
  }

  /** What may stand between two sentences. A new paragraph is not among them. */
  public enum Boundary {
    /** Nothing. */
    NONE,
    /** The start of an item, or the end of a list. */
    ITEM,
    /** A speaker's name, or another label with a colon. */
    TURN,
    /** Code or a table that was left out. */
    GAP,
    /** A heading. */
    SECTION
  }
}
