package org.textcoherence.training.pairs;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.corpus.Damage;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Analyses any selection of one text's sentences, in any order, without parsing again. */
final class Renderings implements Damage.Stock {
  private final Pipeline pipeline;
  private final boolean oracle;
  private final @Nullable EntityGrid grid;
  private final Document own;
  private final List<Sentence> stock;
  private List<Integer> foreign = List.of();
  private Function<Random, List<Sentence>> runs = random -> List.of();
  private @Nullable Analysis ofWholeStock;

  /** With an oracle, the chains of the given order are carried into every other. */
  Renderings(Text parsed, Pipeline pipeline, boolean oracle) {
    this.pipeline = pipeline;
    this.oracle = oracle;
    grid = parsed.grid().orElse(null);
    own = grid == null ? pipeline.parse(parsed) : Analysis.of(grid).document();
    stock = new ArrayList<>(own.sentences());
  }

  /** Adds sentences of other texts to the stock, unless this is a bare grid. */
  void borrow(List<Sentence> singles, Function<Random, List<Sentence>> adjacent) {
    if (grid == null) {
      foreign = add(singles);
      runs = adjacent;
    }
  }

  /** Returns the number of the text's own sentences, which come first in the stock. */
  int size() {
    return grid == null ? own.size() : grid.sentenceCount();
  }

  /** Returns a value that is equal for orders that read the same. */
  List<?> reading(List<Integer> order) {
    return grid == null ? order.stream().map(index -> stock.get(index).text()).toList() : order;
  }

  Analysis analyze(List<Integer> order) {
    if (grid != null) {
      return Analysis.of(reorderRows(grid, order));
    } else if (!oracle) {
      return pipeline.analyze(own.withSentences(Lists.transform(order, stock::get)));
    }
    if (ofWholeStock == null) {
      ofWholeStock = pipeline.analyze(own.withSentences(stock));
    }
    return carryChains(ofWholeStock, order);
  }

  @Override
  public Sentence sentence(int index) {
    if (grid != null) {
      throw new InvalidInputException(
          "A bare grid has no words to damage. Choose corruptions that only move sentences");
    }
    return stock.get(index);
  }

  @Override
  public int write(String sentence) {
    return add(pipeline.parse(Text.ofSentences(List.of(sentence))).sentences()).get(0);
  }

  @Override
  public List<Integer> foreign() {
    return foreign;
  }

  @Override
  public List<Integer> foreignRun(Random random) {
    return add(runs.apply(random));
  }

  private List<Integer> add(List<Sentence> more) {
    stock.addAll(more);
    ofWholeStock = null;
    return Contrasts.range(stock.size() - more.size(), stock.size());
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
