package org.textcoherence.bench.trust;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.batch.Batch;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/**
 * Prints how a model treats sound text of each genre, on documents that it was not fitted to.
 * Arguments: DATA [MODEL].
 */
public final class FairnessTable {

  /** How one genre fares: findings in 1,000 sentences, and shares of its texts in percent. */
  public record Genre(
      int texts, double findings, double withNone, double underTen, double underFifty) {
    static Genre of(List<Explanation> all) {
      List<Score> scores = all.stream().map(Explanation::score).filter(Score::isDefined).toList();
      return new Genre(
          all.size(),
          1000.0
              * all.stream().mapToInt(each -> each.findings().size()).sum()
              / all.stream().mapToInt(each -> each.score().sentences()).sum(),
          Shares.percent(all.stream().map(each -> each.findings().isEmpty())),
          Shares.percent(scores.stream().map(each -> each.percentile().orElseThrow() < 10)),
          Shares.percent(scores.stream().map(each -> each.percentile().orElseThrow() < 50)));
    }
  }

  private FairnessTable() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    try (Coherence model =
        Coherence.builder().model(arguments.length > 1 ? arguments[1] : "general").build()) {
      print(measure(heldOut(data), model));
      printLayout(data, model);
      printMarked(data, model);
    }
  }

  /** Returns the answers and the edited documents of the held-out fold, and unseen news. */
  public static List<RealText> heldOut(DataFolder data) {
    return Stream.concat(RealText.read(data, "answers").stream(), RealText.edited(data).stream())
        .filter(each -> each.fold() == RealText.Fold.HELD_OUT || each.genre().equals("news"))
        .toList();
  }

  public static Map<String, Genre> measure(List<RealText> texts, Coherence model) {
    Map<String, Genre> genres = new TreeMap<>();
    Multimaps.index(texts, RealText::genre)
        .asMap()
        .forEach(
            (genre, own) ->
                genres.put(
                    genre,
                    Genre.of(
                        Batch.onAllCores()
                            .map(own.stream(), each -> model.explain(each.text()))
                            .toList())));
    return genres;
  }

  /** The mean leaves out the answers, and for findings also news, whose captions really repeat. */
  public static double mean(
      Map<String, Genre> genres, ToDoubleFunction<Genre> measure, String... alsoLeftOut) {
    return Maps.filterKeys(
            genres, genre -> !genre.equals("answers") && !List.of(alsoLeftOut).contains(genre))
        .values()
        .stream()
        .mapToDouble(measure)
        .average()
        .orElseThrow();
  }

  public static void print(Map<String, Genre> genres) {
    Table.header(
        "Genre",
        "Texts",
        "Findings in 1,000 sentences",
        "Texts with none, %",
        "Under percentile 10, %",
        "Under 50, %");
    genres.forEach(
        (name, each) ->
            Table.row(
                name,
                each.texts,
                Stream.of(each.findings, each.withNone, each.underTen, each.underFifty)
                    .map(value -> Table.number(value, 1))
                    .toList()));
    Table.row(
        "Mean of the documents",
        "",
        Table.number(mean(genres, Genre::findings, "news"), 1),
        "",
        Table.number(mean(genres, Genre::underTen), 1),
        Table.number(mean(genres, Genre::underFifty), 1));
  }

  private static void printLayout(DataFolder data, Coherence model) {
    Table.header("Put into the middle of ten sentences of news", "Mean move of the percentile");
    List<Document> openings =
        News.openings(News.unseen(data), model.pipeline()).stream()
            .map(each -> model.pipeline().parse(each.text()))
            .toList();
    for (Map.Entry<String, String> block :
        List.of(
            Map.entry("A heading", "## Background"),
            Map.entry("A block of code", "```\nx = 1\n```"))) {
      double moved =
          openings.stream()
              .mapToDouble(
                  each ->
                      Math.abs(
                          percentile(each, "", model) - percentile(each, block.getValue(), model)))
              .average()
              .orElseThrow();
      Table.row(block.getKey(), Table.number(moved, 1));
    }
  }

  private static double percentile(Document text, String block, Coherence model) {
    List<String> sentences =
        new ArrayList<>(Lists.transform(text.sentences(), Sentence::plainText));
    sentences.add(sentences.size() / 2, "\n\n" + block + "\n\n");
    return model.score(Text.ofMarkdown(String.join(" ", sentences))).percentile().orElseThrow();
  }

  /** By chance, a fault would be hit as often as the same stretch at a random place is. */
  private static void printMarked(DataFolder data, Coherence model) {
    Map<String, List<List<Boolean>>> hits =
        new TreeMap<>(
            Map.of(
                "discontinuity",
                new ArrayList<>(),
                "duplication",
                new ArrayList<>(),
                "redundant",
                new ArrayList<>()));
    Random random = new Random(1);
    for (JsonNode record : data.records("real/marked.jsonl.gz")) {
      String text = record.get("text").asText();
      List<Finding> findings =
          model
              .explain(Text.ofMarkdown(text).withContext(record.path("prompt").asText()))
              .findings();
      for (JsonNode fault : record.get("faults")) {
        int start = text.offsetByCodePoints(0, fault.get("start").asInt());
        int length = text.offsetByCodePoints(0, fault.get("end").asInt()) - start;
        IntPredicate hit =
            from ->
                findings.stream()
                    .anyMatch(each -> each.start() < from + length && each.end() > from);
        random
            .ints(20, 0, text.length() - length + 1)
            .forEachOrdered(
                chance ->
                    hits.getOrDefault(fault.get("kind").asText(), new ArrayList<>())
                        .add(List.of(hit.test(start), hit.test(chance))));
      }
    }
    Table.header("Marked by people", "With a finding, %", "By chance, %");
    hits.forEach(
        (kind, all) ->
            Table.row(
                kind,
                Stream.of(0, 1)
                    .map(
                        i -> Table.number(Shares.percent(all.stream().map(each -> each.get(i))), 1))
                    .toList()));
  }
}
