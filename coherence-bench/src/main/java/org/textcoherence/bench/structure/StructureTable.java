package org.textcoherence.bench.structure;

import com.google.common.base.Splitter;
import com.google.common.math.Stats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.KendallsCorrelation;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.evaluation.Estimate;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.ordering.Ordering;
import org.textcoherence.text.Text;

/** Prints Pk and Kendall's τ of a model, with baselines. Arguments: DATA [MODEL]. */
public final class StructureTable {
  private static final int CHUNK = 8;
  private static final int FEWEST_PARAGRAPHS = 3;
  private static final int MOST_PARAGRAPHS = 8;

  private StructureTable() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    try (Coherence model =
        Coherence.builder().model(arguments.length > 1 ? arguments[1] : "general").build()) {
      Table.header("Pk", "Model", "Chunks of " + CHUNK + " sentences", "No cut");
      printPk("Choi", Segmented.choi(data), model);
      printPk("Wikipedia", Segmented.wikipedia(data, model.pipeline()), model);
      Table.header("Units", "Texts", "Kendall's τ");
      for (String set : List.of("nips", "roc")) {
        Table.row("Sentences", set, tau(data, set, model));
      }
      printParagraphs("unseen news", News.unseen(data), model);
      printParagraphs("Wikipedia", Prose.read(data, "../segments/wikipedia-dev"), model);
    }
  }

  static Estimate tau(DataFolder data, String set, Coherence model) {
    return Evaluator.of(model)
        .ordering(Corpus.of(data.examples("ordering/" + set + "-dev.jsonl.gz")));
  }

  private static void printPk(String name, List<Segmented> texts, Coherence model) {
    Table.row(
        name,
        Table.number(Segmented.pk(texts, model), 1),
        Table.number(Segmented.pk(texts, text -> text.chunks(CHUNK)), 1),
        Table.number(Segmented.pk(texts, text -> List.of()), 1));
  }

  /** Shuffles the first paragraphs of each text. */
  private static void printParagraphs(String name, List<Prose> texts, Coherence model) {
    Random random = new Random(1);
    List<Double> taus = new ArrayList<>();
    for (Prose text : texts) {
      List<String> given =
          Splitter.on("\n\n").splitToStream(text.text()).limit(MOST_PARAGRAPHS).toList();
      List<String> shuffled = new ArrayList<>(given);
      Collections.shuffle(shuffled, random);
      List<String> found =
          model.order(Text.of(String.join("\n\n", shuffled)), Ordering.Unit.PARAGRAPH).units();
      if (given.size() >= FEWEST_PARAGRAPHS
          && found.size() == given.size()
          && given.containsAll(found)) {
        double[] places = IntStream.range(0, given.size()).asDoubleStream().toArray();
        taus.add(
            new KendallsCorrelation()
                .correlation(places, found.stream().mapToDouble(given::indexOf).toArray()));
      }
    }
    Table.row("Paragraphs", name + ", " + taus.size(), Table.number(Stats.meanOf(taus), 3));
  }
}
