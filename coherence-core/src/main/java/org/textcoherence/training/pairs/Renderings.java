package org.textcoherence.training.pairs;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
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
  private final Document context;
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
    context = parsed.context().map(pipeline::parse).orElse(own.withSentences(List.of()));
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
    return analyze(order, order);
  }

  /** Analyses sentences of the stock in the places of a passage. */
  Analysis analyze(List<Integer> order, List<Integer> passage) {
    if (grid != null) {
      return Analysis.of(grid).reordered(order);
    } else if (!oracle) {
      Document places = own.reorder(passage.subList(0, Math.min(passage.size(), order.size())));
      return pipeline
          .analyze(places.withSentences(Lists.transform(order, stock::get)))
          .withContext(context);
    }
    if (ofWholeStock == null) {
      Analysis whole = pipeline.analyze(own.withSentences(stock));
      ofWholeStock =
          Analysis.of(
              whole.document(),
              whole.entities(),
              Lists.transform(whole.givenOrder(), whole::roles));
    }
    return ofWholeStock.reordered(order);
  }

  /** Analyses a passage as the answer to something else, if the text has a context. */
  Optional<Analysis> afterForeignContext(List<Integer> passage) {
    return foreign.stream()
        .findFirst()
        .filter(unused -> context.size() > 0)
        .map(
            other ->
                analyze(passage).withContext(context.withSentences(List.of(stock.get(other)))));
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
}
