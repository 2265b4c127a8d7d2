package org.textcoherence.pairing;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.pipeline.Pipeline;

/** Analyses any selection of one text's sentences, in any order, without parsing again. */
final class Renderings {
  private final List<?> rows;
  private final Function<List<Integer>, Analysis> rendering;

  private Renderings(List<?> rows, Function<List<Integer>, Analysis> rendering) {
    this.rows = rows;
    this.rendering = rendering;
  }

  /** With an oracle, the chains of the given order are carried into every other. */
  static Renderings of(Document document, Pipeline pipeline, boolean oracle) {
    List<String> rows = document.sentences().stream().map(Sentence::text).toList();
    if (!oracle) {
      return new Renderings(rows, order -> pipeline.analyze(document.reorder(order)));
    }
    Analysis original = pipeline.analyze(document);
    return new Renderings(rows, order -> carryChains(original, order));
  }

  static Renderings of(EntityGrid grid) {
    return new Renderings(
        IntStream.range(0, grid.sentenceCount()).boxed().toList(),
        order -> Analysis.of(reorderRows(grid, order)));
  }

  int size() {
    return rows.size();
  }

  /** Returns a value that is equal for orders that read the same. */
  List<?> reading(List<Integer> order) {
    return order.stream().map(rows::get).toList();
  }

  Analysis analyze(List<Integer> order) {
    return rendering.apply(order);
  }

  private static Analysis carryChains(Analysis original, List<Integer> order) {
    ListMultimap<Integer, Integer> places = placesOf(order);
    List<Entity> entities = new ArrayList<>();
    for (Entity entity : original.entities()) {
      List<Mention> moved = new ArrayList<>();
      for (Mention mention : entity.mentions()) {
        for (int place : places.get(mention.sentence())) {
          moved.add(Mention.of(place, mention.start(), mention.end(), mention.head()));
        }
      }
      if (!moved.isEmpty()) {
        entities.add(Entity.of(entity.name(), moved));
      }
    }
    return Analysis.of(
        original.document().reorder(order), entities, order.stream().map(original::roles).toList());
  }

  private static EntityGrid reorderRows(EntityGrid grid, List<Integer> order) {
    ListMultimap<Integer, Integer> places = placesOf(order);
    List<Column> columns = new ArrayList<>();
    for (Column column : grid.columns()) {
      Map<Integer, Role> cells = new TreeMap<>();
      for (int n = 0; n < column.frequency(); n++) {
        for (int place : places.get(column.nthSentence(n))) {
          cells.put(place, column.nthRole(n));
        }
      }
      if (!cells.isEmpty()) {
        Column.Builder moved = Column.builder(column.name());
        cells.forEach(moved::add);
        columns.add(moved.build());
      }
    }
    return EntityGrid.of(order.size(), columns);
  }

  private static ListMultimap<Integer, Integer> placesOf(List<Integer> order) {
    ListMultimap<Integer, Integer> places = ArrayListMultimap.create();
    for (int place = 0; place < order.size(); place++) {
      places.put(order.get(place), place);
    }
    return places;
  }
}
