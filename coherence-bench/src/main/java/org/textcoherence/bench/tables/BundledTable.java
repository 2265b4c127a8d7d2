package org.textcoherence.bench.tables;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.bench.data.News;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;

/** Measures the bundled models on data that none was trained on. Arguments: DATA [NAME...]. */
public final class BundledTable {

  private BundledTable() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    List<String> names =
        arguments.length > 1
            ? List.of(arguments).subList(1, arguments.length)
            : Model.bundledNames();
    List<Coherence> models =
        names.stream().map(name -> Coherence.builder().model(name).build()).toList();
    Pipeline parser = models.get(0).pipeline();
    Stream<String> columns =
        Stream.concat(Stream.of("Data", "Measure"), names.stream().map(name -> "`" + name + "`"));
    Table.header(columns.toArray(String[]::new));
    for (String genre : PaperTables.GENRES) {
      Experiment set = Experiment.ordering(data, genre, parser);
      row(genre + " test", "accuracy", models, set.test(), Table::percentWithInterval);
      row(
          genre + " test, without boilerplate",
          "accuracy",
          models,
          set.withoutBoilerplate(parser).test(),
          Table::percentWithInterval);
    }
    Corpus news = Corpus.of(News.openings(News.unseen(data), parser));
    for (Corruption fault : Corruption.values()) {
      row(
          "unseen news",
          "accuracy, " + fault,
          models,
          news.withCorruptions(List.of(fault)),
          Table::percentWithInterval);
    }
    Corpus stories =
        Corpus.of(Examples.parsed(data.examples("rated/cohesentia-dev.jsonl"), parser));
    row("CoheSentia", "Spearman", models, stories, e -> e.correlation().orElseThrow().spearman());
    row("DUC 2003 test", "accuracy", models, data.summaries("test"), Table::percentWithInterval);
    models.forEach(Coherence::close);
  }

  private static void row(
      String data,
      String measure,
      List<Coherence> models,
      Corpus corpus,
      Function<Evaluation, Object> figure) {
    Table.row(
        data,
        measure,
        models.stream().map(m -> figure.apply(Evaluator.of(m).evaluate(corpus))).toList());
  }
}
