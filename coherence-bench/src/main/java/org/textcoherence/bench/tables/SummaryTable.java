package org.textcoherence.bench.tables;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.models.SummaryModel;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Example;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.model.Model;

/** Cross-validates the training of the model {@code summary} on SummEval. Argument: DATA. */
public final class SummaryTable {
  private static final int FOLDS = 5;

  private final List<Example> summaries;

  SummaryTable(List<Example> summaries) {
    this.summaries = summaries;
  }

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    try (Coherence general = Coherence.create()) {
      SummaryTable table = new SummaryTable(SummaryModel.examples(data, general.pipeline()));
      Table.header("Scores", "Mean Spearman per article");
      table.row(
          "`summary`, cross-validated by article", table.crossValidated(SummaryTable::article));
      table.row("`summary`, cross-validated by system", table.crossValidated(SummaryTable::system));
      table.row("`general`", summary -> general.score(summary.text()).asOptional());
      table.row(
          "Prefer fewer sentences",
          summary -> OptionalDouble.of(-general.pipeline().parse(summary.text()).size()));
      Evaluation rated = Evaluator.of(general).evaluate(Corpus.of(table.summaries));
      System.out.printf(
          Locale.ROOT,
          "%n%d of %d summaries have no score. The raters agree at r = %.3f.%n",
          rated.undefined(),
          rated.texts(),
          rated.raterAgreement().orElseThrow());
    }
  }

  static String article(Example summary) {
    return summary.group().orElseThrow();
  }

  private static String system(Example summary) {
    return summary.id().substring(summary.id().lastIndexOf('/') + 1);
  }

  /** Scores each summary with a model that saw nothing of its article, or of its system. */
  Function<Example, OptionalDouble> crossValidated(Function<Example, String> unit) {
    List<String> units = summaries.stream().map(unit).distinct().sorted().toList();
    Map<String, OptionalDouble> scores = new HashMap<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int held = fold;
      Predicate<Example> isHeld = summary -> units.indexOf(unit.apply(summary)) % FOLDS == held;
      Model model = SummaryModel.train(summaries.stream().filter(isHeld.negate()).toList());
      try (Coherence coherence = Coherence.builder().model(model).withoutParser().build()) {
        summaries.stream()
            .filter(isHeld)
            .forEach(
                summary -> scores.put(summary.id(), coherence.score(summary.text()).asOptional()));
      }
    }
    return summary -> requireNonNull(scores.get(summary.id()));
  }

  /** Leaves out the summaries that have no score. An article whose scores all tie counts 0. */
  double meanSpearman(Function<Example, OptionalDouble> score) {
    return summaries.stream()
        .filter(summary -> score.apply(summary).isPresent())
        .collect(Collectors.groupingBy(SummaryTable::article, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .mapToDouble(
            group ->
                new SpearmansCorrelation()
                    .correlation(
                        group.stream().mapToDouble(s -> score.apply(s).orElseThrow()).toArray(),
                        group.stream().mapToDouble(s -> s.rating().orElseThrow()).toArray()))
        .map(rho -> Double.isNaN(rho) ? 0 : rho)
        .average()
        .orElseThrow();
  }

  private void row(String label, Function<Example, OptionalDouble> score) {
    Table.row(label, Table.number(meanSpearman(score), 3));
  }
}
