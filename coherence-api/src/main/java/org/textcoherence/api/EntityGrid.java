package org.textcoherence.api;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Barzilay and Lapata's entity grid: one row per sentence, one column per entity, and the entity's
 * role in each cell. Its size follows the mentions, not sentences × entities.
 *
 * @param sentenceCount the number of rows
 * @param columns one per entity
 */
public record EntityGrid(int sentenceCount, List<Column> columns) {
  /** Checks that the columns fit the rows. */
  public EntityGrid {
    if (sentenceCount < 0) {
      throw new IllegalArgumentException("A grid cannot have " + sentenceCount + " sentences");
    }
    for (Column column : columns) {
      if (column.nthSentence(column.frequency() - 1) >= sentenceCount) {
        throw new IllegalArgumentException(
            "The column '" + column.name() + "' runs past the " + sentenceCount + " sentences");
      }
    }
    columns = List.copyOf(columns);
  }

  /** Returns a grid with the given number of rows. */
  public static EntityGrid of(int sentenceCount, List<Column> columns) {
    return new EntityGrid(sentenceCount, columns);
  }

  /** Returns a column of this grid with one symbol per sentence, such as {@code "S-O"}. */
  public String symbols(Column column) {
    char[] symbols = "-".repeat(sentenceCount).toCharArray();
    for (int n = 0; n < column.frequency(); n++) {
      symbols[column.nthSentence(n)] = column.nthRole(n).symbol();
    }
    return new String(symbols);
  }

  /** Returns one line per entity: its roles and its name. */
  @Override
  public String toString() {
    return columns.stream()
        .map(column -> symbols(column) + " " + column.name())
        .collect(Collectors.joining("\n"));
  }
}
