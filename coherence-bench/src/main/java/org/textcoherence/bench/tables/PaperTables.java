package org.textcoherence.bench.tables;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.models.GraphModel;
import org.textcoherence.evaluation.Estimate;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;

/** Reproduces Barzilay and Lapata's tables, beside the figures of 2008. Argument: DATA. */
public final class PaperTables {
  /** Earthquakes, Accidents and Summaries, for syntax and salience ++, +−, −+ and −−. */
  private static final double[][] PUBLISHED_WITH_COREFERENCE = {
    {87.2, 90.4, 80.0}, {88.3, 90.1, 75.0}, {86.6, 88.4, 78.8}, {86.1, 89.2, 71.3}
  };

  private static final double[][] PUBLISHED_WITHOUT = {
    {83.0, 89.9, 83.8}, {82.3, 88.6, 78.8}, {83.0, 86.5, 77.5}, {81.4, 86.0, 73.8}
  };
  private static final double[] PUBLISHED_LSA = {81.0, 87.3, 52.5};

  /** SVMlight 6.02 on the authors' grids: Earthquakes and Accidents, in the same order. */
  static final double[][] SVMLIGHT = {{83.1, 89.2}, {81.3, 88.3}, {83.9, 86.7}, {81.2, 86.5}};

  static final ImmutableList<String> GENRES = ImmutableList.of("earthquakes", "accidents");
  private static final int SUMMARIES = 2;

  private PaperTables() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    List<Experiment> texts = new ArrayList<>();
    try (Pipeline parser = Pipeline.builder().build()) {
      GENRES.forEach(genre -> texts.add(Experiment.ordering(data, genre, parser)));
    }
    texts.add(Experiment.summaries(data));
    fromText(texts);
    fromGrids(GENRES.stream().map(genre -> Experiment.grids(data, genre)).toList());
    intervals(texts);
  }

  /** Returns the paper's model in one of its four rows. */
  static Pipeline.Builder grid(int row) {
    return Pipeline.builder().setting("syntax", row < 2).setting("salience", row % 2 == 0 ? 2 : 0);
  }

  private static String switches(int row) {
    return (row < 2 ? "+" : "−") + " | " + (row % 2 == 0 ? "+" : "−");
  }

  private static void fromText(List<Experiment> sets) {
    Table.header("Coreference", "Syntax", "Salience", "Earthquakes", "Accidents", "Summaries");

    gridRows("rules", "`rules`, oracle coreference", true, PUBLISHED_WITH_COREFERENCE, sets);
    gridRows("rules", "`rules`", false, PUBLISHED_WITH_COREFERENCE, sets);
    gridRows("none", "`none`", false, PUBLISHED_WITHOUT, sets);
    Pipeline.Builder lsa = Pipeline.builder().preset(Preset.LSA);
    Table.row("LSA | | ", beside(PUBLISHED_LSA, set -> sets.get(set).run(lsa, false)));
    graphRows(sets);
  }

  private static void gridRows(
      String resolver, String label, boolean oracle, double[][] published, List<Experiment> sets) {
    for (int row = 0; row < published.length; row++) {
      Pipeline.Builder stages = grid(row).coreference(resolver);
      // Summaries are different texts, so no chains can be carried from one to another.
      double[] columns = Arrays.copyOf(published[row], oracle ? SUMMARIES : SUMMARIES + 1);
      String cells = beside(columns, set -> run(stages, sets, set, oracle));
      Table.row(label, switches(row), cells + (oracle ? " | " : ""));
    }
  }

  private static void fromGrids(List<Experiment> sets) {
    Table.header("Coreference", "Syntax", "Salience", "Earthquakes", "Accidents");
    for (int row = 0; row < SVMLIGHT.length; row++) {
      Pipeline.Builder stages = grid(row).withoutParser();
      Table.row("none", switches(row), beside(SVMLIGHT[row], s -> sets.get(s).run(stages, false)));
    }
    graphRows(sets);
  }

  private static void graphRows(List<Experiment> sets) {
    for (String projection : List.of("unweighted", "weighted", "syntactic")) {
      Model graph = GraphModel.of(projection);
      Table.row(
          "Graph, " + projection + " | | ",
          sets.stream().map(set -> Table.percent(set.evaluate(graph, false))).toList());
    }
  }

  private static void intervals(List<Experiment> sets) {
    List<Evaluation> rules = fullModel("rules", sets);
    List<Evaluation> none = fullModel("none", sets);
    Table.header("Model", "Earthquakes", "Accidents", "Summaries");
    Table.row("`rules`", rules.stream().map(Table::percentWithInterval).toList());
    Table.row("`none`", none.stream().map(Table::percentWithInterval).toList());
    Estimate baseline = none.get(SUMMARIES).lengthBaseline().orElseThrow();
    Table.row("Prefer more sentences", "", "", Table.percentWithInterval(baseline));
    Table.header("`rules` against `none`", "By pair, as in the paper", "By document");
    for (int set = 0; set < GENRES.size(); set++) {
      Evaluation with = rules.get(set);
      Table.row(GENRES.get(set), with.signTestByPair(none.get(set)), with.signTest(none.get(set)));
    }
  }

  private static List<Evaluation> fullModel(String resolver, List<Experiment> sets) {
    return IntStream.range(0, sets.size())
        .mapToObj(set -> run(grid(0).coreference(resolver), sets, set, false))
        .toList();
  }

  private static Evaluation run(
      Pipeline.Builder stages, List<Experiment> sets, int set, boolean oracle) {
    return sets.get(set).run(stages.setting("max-length", set == SUMMARIES ? 2 : 3), oracle);
  }

  private static String beside(double[] reference, IntFunction<Evaluation> ours) {
    return IntStream.range(0, reference.length)
        .mapToObj(set -> Table.percent(ours.apply(set)) + " (" + reference[set] + ")")
        .collect(joining(" | "));
  }
}
