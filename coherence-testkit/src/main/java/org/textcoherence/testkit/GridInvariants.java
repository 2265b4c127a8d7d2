package org.textcoherence.testkit;

import static org.textcoherence.testkit.Laws.requireClose;
import static org.textcoherence.testkit.Laws.requireEqual;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Role;

/**
 * The laws of the entity grid, to call from a property with values from {@link Generators}. Each
 * throws an {@link AssertionError} that says what is wrong.
 */
public final class GridInvariants {
  private GridInvariants() {}

  /**
   * Checks that the grid has one row per sentence and one column per entity, and that each cell is
   * the highest role of the entity's mentions there. It follows that no column is empty.
   */
  public static void matchesMentions(EntityGrid grid, Analysis analysis) {
    int rows = analysis.document().size();
    requireEqual(rows, grid.sentenceCount(), "Give the grid one row per sentence.");
    requireEqual(
        analysis.entities().size(), grid.columns().size(), "Give the grid one column per entity.");
    for (int index = 0; index < grid.columns().size(); index++) {
      Entity entity = analysis.entities().get(index);
      List<Role> cells = new ArrayList<>(Collections.nCopies(rows, Role.ABSENT));
      for (Mention mention : entity.mentions()) {
        cells.set(mention.sentence(), cells.get(mention.sentence()).max(analysis.role(mention)));
      }
      requireEqual(
          cells.stream().map(role -> "" + role.symbol()).collect(Collectors.joining()),
          grid.symbols(grid.columns().get(index)),
          "Make each cell of '" + entity.name() + "' the highest role of its mentions there.");
    }
  }

  /** Checks that permuting the sentences permutes the rows, as it must under noun identity. */
  public static void rowsFollowSentences(
      Function<Document, EntityGrid> gridOf, Document document, List<Integer> permutation) {
    requireEqual(
        sortedColumns(reordered(gridOf.apply(document), permutation)),
        sortedColumns(gridOf.apply(document.reorder(permutation))),
        "Permuting the sentences must only permute the rows. Make a row depend on its sentence.");
  }

  /** Checks that renaming the entities, or changing the order of columns, changes no feature. */
  public static void ignoresNamesAndColumnOrder(
      Function<EntityGrid, FeatureVector> featuresOf, EntityGrid grid) {
    List<Column> others = new ArrayList<>();
    for (Column column : grid.columns()) {
      others.add(0, Column.of("renamed" + others.size(), grid.symbols(column)));
    }
    requireSameNumbers(
        featuresOf.apply(grid).asMap(),
        featuresOf.apply(EntityGrid.of(grid.sentenceCount(), others)).asMap(),
        "Read neither the entities' names nor the order of the columns.");
  }

  /**
   * Checks transition probabilities against a naive count over every cell. It follows that they sum
   * to 1, or that there are none. For one salience class, pass a grid of its columns.
   *
   * @param probabilities by transition, such as {@code S-}, for all those of the given length
   */
  public static void matchesDenseCount(
      Map<String, Double> probabilities, EntityGrid grid, int length) {
    int perColumn = grid.sentenceCount() - length + 1;
    double share = 1.0 / ((double) perColumn * grid.columns().size());
    Map<String, Double> expected = new TreeMap<>();
    for (Column column : grid.columns()) {
      String cells = grid.symbols(column);
      for (int row = 0; row < perColumn; row++) {
        expected.merge(cells.substring(row, row + length), share, Double::sum);
      }
    }
    requireSameNumbers(
        expected,
        probabilities,
        "Divide a transition's count by the number of all of its length, absent ones included.");
  }

  /**
   * Checks that reversing a text reverses each transition.
   *
   * @param probabilitiesOf gives a grid's probabilities by transition, such as {@code S-}
   */
  public static void reversalReversesTransitions(
      Function<EntityGrid, Map<String, Double>> probabilitiesOf, EntityGrid grid) {
    List<Integer> backwards = new ArrayList<>();
    for (int row = grid.sentenceCount() - 1; row >= 0; row--) {
      backwards.add(row);
    }
    Map<String, Double> expected = new TreeMap<>();
    probabilitiesOf
        .apply(grid)
        .forEach((cells, p) -> expected.put(new StringBuilder(cells).reverse().toString(), p));
    requireSameNumbers(
        expected,
        probabilitiesOf.apply(reordered(grid, backwards)),
        "Reversing a text must reverse each transition. Treat its first and last rows alike.");
  }

  private static EntityGrid reordered(EntityGrid grid, List<Integer> rows) {
    List<Column> columns = new ArrayList<>();
    for (Column column : grid.columns()) {
      Column.Builder moved = Column.builder(column.name());
      for (int row = 0; row < rows.size(); row++) {
        moved.add(row, column.roleIn(rows.get(row)));
      }
      columns.add(moved.build());
    }
    return EntityGrid.of(rows.size(), columns);
  }

  private static List<String> sortedColumns(EntityGrid grid) {
    return grid.columns().stream().map(grid::symbols).sorted().toList();
  }

  private static void requireSameNumbers(
      Map<String, Double> expected, Map<String, Double> actual, String fix) {
    TreeSet<String> names = new TreeSet<>(expected.keySet());
    names.addAll(actual.keySet());
    for (String name : names) {
      requireClose(
          expected.getOrDefault(name, 0.0),
          actual.getOrDefault(name, 0.0),
          fix + " '" + name + "' differs.");
    }
  }
}
