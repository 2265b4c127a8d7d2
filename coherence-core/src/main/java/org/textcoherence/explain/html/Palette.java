package org.textcoherence.explain.html;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;

/** Gives a colour to each of the entities that recur most. No colour stands for two. */
final class Palette {
  /** The style sheet defines {@code e0} to {@code e9}. */
  private static final int COLOURS = 10;

  private final List<Column> columns;
  private final List<Integer> byFrequency;
  private final List<Integer> coloured;

  Palette(EntityGrid grid) {
    List<Column> all = grid.columns();
    this.columns = all;
    this.byFrequency =
        IntStream.range(0, all.size())
            .boxed()
            .sorted(Comparator.comparingInt(entity -> -all.get(entity).frequency()))
            .toList();
    this.coloured = byFrequency.stream().limit(COLOURS).filter(this::recurs).toList();
  }

  /** Returns the indices of all entities, the most frequent first. */
  List<Integer> byFrequency() {
    return byFrequency;
  }

  boolean recurs(int entity) {
    return columns.get(entity).frequency() > 1;
  }

  /** Returns the entity's CSS class, or "" if it has no colour. */
  String colourOf(int entity) {
    int colour = coloured.indexOf(entity);
    return colour < 0 ? "" : "e" + colour;
  }
}
