package org.textcoherence.api;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Carries given chains, or the rows of a grid, into another order of the sentences. */
record Reordering(Map<Integer, List<Integer>> places, int size) {
  static Reordering of(List<Integer> order) {
    return new Reordering(
        IntStream.range(0, order.size()).boxed().collect(groupingBy(order::get)), order.size());
  }

  List<Entity> chains(List<Entity> given) {
    List<Entity> entities = new ArrayList<>();
    for (Entity entity : given) {
      List<Mention> moved = new ArrayList<>();
      for (Mention mention : entity.mentions()) {
        for (int place : places.getOrDefault(mention.sentence(), List.of())) {
          moved.add(Mention.of(place, mention.start(), mention.end(), mention.head()));
        }
      }
      if (!moved.isEmpty()) {
        entities.add(Entity.of(entity.name(), moved));
      }
    }
    return List.copyOf(entities);
  }

  EntityGrid rows(EntityGrid grid) {
    List<Column> columns = new ArrayList<>();
    for (Column column : grid.columns()) {
      Map<Integer, Role> cells = new TreeMap<>();
      for (int n = 0; n < column.frequency(); n++) {
        for (int place : places.getOrDefault(column.nthSentence(n), List.of())) {
          cells.put(place, column.nthRole(n));
        }
      }
      if (!cells.isEmpty()) {
        Column.Builder moved = Column.builder(column.name());
        cells.forEach(moved::add);
        columns.add(moved.build());
      }
    }
    return EntityGrid.of(size, columns);
  }
}
