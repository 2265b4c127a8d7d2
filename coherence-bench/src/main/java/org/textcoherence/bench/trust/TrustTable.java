package org.textcoherence.bench.trust;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.tables.Experiment;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.evaluation.Evaluator;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.score.Score;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.text.Text;

/**
 * Prints every measure of a default model, beside a word count. Arguments: DATA [MODEL...], by
 * default {@code general}.
 */
public final class TrustTable {
  private static final ImmutableList<Corruption> FAULTS =
      ImmutableList.of(Corruption.SHUFFLE, Corruption.INSERT, Corruption.DOUBLE, Corruption.SWAP);

  private final DataFolder data;
  private final Coherence model;
  private final Map<String, Double> figures = new LinkedHashMap<>();

  private TrustTable(DataFolder data, Coherence model) {
    this.data = data;
    this.model = model;
  }

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    List<String> names =
        arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : List.of("general");
    List<Map<String, Double>> columns = new ArrayList<>();
    for (String name : names) {
      try (Coherence coherence = Coherence.builder().model(name).build()) {
        columns.add(measure(data, coherence));
      }
    }
    columns.add(measure(data, wordCount()));
    System.out.println(
        "| Measure | `"
            + String.join("` | `", names)
            + "` | Word count |\n|---|"
            + "--:|".repeat(columns.size()));
    for (String measure : columns.get(0).keySet()) {
      String format = measure.startsWith("Spearman") ? "%.3f" : "%.1f";
      System.out.println(
          columns.stream()
              .map(
                  column ->
                      column.containsKey(measure)
                          ? String.format(Locale.ROOT, format, column.get(measure))
                          : "")
              .collect(joining(" | ", "| " + measure + " | ", " |")));
    }
  }

  /** Returns the figures by the names of their rows. */
  static Map<String, Double> measure(DataFolder data, Coherence model) {
    TrustTable table = new TrustTable(data, model);
    Drafts drafts = new Drafts(data.records("rated/drafts-dev.jsonl"), model);
    table.figures.put("Sound draft wins: all", drafts.soundWins(kind -> true));
    drafts
        .kinds()
        .forEach(
            kind -> table.figures.put("Sound draft wins: " + kind, drafts.soundWins(kind::equals)));
    table.addRatings();
    if (drafts.scores("sound").get(0).percentile().isPresent()) {
      table.addPercentiles(drafts);
      table.figures.put("Flawed drafts with a finding on the fault", drafts.faultsFound());
      table.figures.put("Sound drafts with no finding", drafts.soundLeftAlone());
      Requests requests = new Requests(data.records("rated/drafts-dev.jsonl"), model);
      table.figures.put(
          "In context, an answer beats those to other requests",
          requests.ownAnswersWin(Integer.MAX_VALUE));
      table.figures.put(
          "In context, an answer beats the request said back", requests.answersBeatTheEcho());
    }
    table.addOrders();
    return table.figures;
  }

  private void addRatings() {
    Map<String, Double> bySet = new LinkedHashMap<>();
    RatedSets.FILES.forEach(
        (set, file) ->
            bySet.put(
                "Spearman: " + set,
                RatedSets.spearman(set, data.examples("rated/" + file), model)));
    figures.put(
        "Spearman: mean", bySet.values().stream().mapToDouble(rho -> rho).average().orElseThrow());
    figures.putAll(bySet);
  }

  private void addPercentiles(Drafts drafts) {
    NewsPassages news =
        new NewsPassages(
            News.unseen(data).stream()
                .map(each -> model.pipeline().parse(Text.of(each.text())))
                .toList());
    Stream<Score> junk =
        data.records("../inputs/junk.jsonl").stream()
            .filter(each -> !each.get("sound").asBoolean())
            .map(each -> model.score(each.get("text").asText()));
    figures.put(
        "Under percentile 10: stuffed text",
        Shares.low(Stream.concat(drafts.scores("stuffing").stream(), junk)));
    figures.put(
        "Under percentile 10: shuffled words", Shares.low(news.garbled().map(model::score)));
    figures.put(
        "Under percentile 10: three articles pasted", Shares.low(news.pasted().map(model::score)));
    figures.put("Not under it: sound drafts", Shares.notLow(drafts.scores("sound").stream()));
    figures.put(
        "Not under it: middles of articles", Shares.notLow(news.middles().map(model::score)));
  }

  private void addOrders() {
    Evaluator evaluator = Evaluator.of(model);
    Corpus news = Corpus.of(News.openings(News.unseen(data), model.pipeline()));
    for (Corruption fault : FAULTS) {
      figures.put(
          "Unseen news beats: " + fault,
          percent(evaluator.evaluate(news.withCorruptions(List.of(fault)))));
    }
    for (String genre : List.of("earthquakes", "accidents")) {
      Experiment set = Experiment.ordering(data, genre, model.pipeline());
      figures.put("Original beats shuffle: " + genre, percent(evaluator.evaluate(set.test())));
      figures.put(
          "Without boilerplate: " + genre,
          percent(evaluator.evaluate(set.withoutBoilerplate(model.pipeline()).test())));
    }
  }

  private static double percent(Evaluation evaluation) {
    return 100.0 * evaluation.correct() / evaluation.pairs();
  }

  /** Returns the baseline, which prefers the text with more words. */
  private static Coherence wordCount() {
    FeatureExtractor counting =
        text ->
            FeatureVector.of(
                "words:count",
                (double)
                    text.document().sentences().stream()
                        .flatMap(each -> each.tokens().stream())
                        .filter(SentenceEmbedding::isWord)
                        .count());
    Model model =
        Model.of(
            Recipe.builder().features(List.of("words")).build(),
            LinearModel.of(FeatureVector.of("words:count", 1)));
    return Coherence.builder().model(model).extractor("words", counting).build();
  }
}
