package org.textcoherence.api;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Barzilay and Lapata's entity grid: one row per sentence, one column per entity, and the entity's
 * role in each cell. Its size follows the mentions, not sentences × entities.
 */
public final class EntityGrid {
  private final int sentenceCount;
  private final List<Column> columns;

  private EntityGrid(int sentenceCount, List<Column> columns) {
    this.sentenceCount = sentenceCount;
    this.columns = columns;
  }

  /** Returns a grid with the given number of rows. */
  public static EntityGrid of(int sentenceCount, List<Column> columns) {
    if (sentenceCount < 0) {
      throw new IllegalArgumentException("A grid cannot have " + sentenceCount + " sentences");
    }
    for (Column column : columns) {
      if (column.nthSentence(column.frequency() - 1) >= sentenceCount) {
        throw new IllegalArgumentException(
            "The column '" + column.name() + "' runs past the " + sentenceCount + " sentences");
      }
    }
    return new EntityGrid(sentenceCount, List.copyOf(columns));
  }

  /** Returns the number of rows. */
  public int sentenceCount() {
    return sentenceCount;
  }

  /** Returns one column per entity. */
  public List<Column> columns() {
    return columns;
  }

  /** Returns a column of this grid with one symbol per sentence, such as {@code "S-O"}. */
  public String symbols(Column column) {
    char[] symbols = "-".repeat(sentenceCount).toCharArray();
    for (int n = 0; n < column.frequency(); n++) {
      symbols[column.nthSentence(n)] = column.nthRole(n).symbol();
    }
    return new String(symbols);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EntityGrid that
        && sentenceCount == that.sentenceCount
        && columns.equals(that.columns);
  }

  @Override
  public int hashCode() {
    return sentenceCount * 31 + columns.hashCode();
  }

  /** Returns one line per entity: its roles and its name. */
  @Override
  public String toString() {
    return columns.stream()
        .map(column -> symbols(column) + " " + column.name())
        .collect(Collectors.joining("\n"));
  }
}
