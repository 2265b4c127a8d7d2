package org.textcoherence.bench.neural;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.correlation.KendallsCorrelation;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Scorer;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.structure.Segmented;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.bench.trust.Drafts;
import org.textcoherence.bench.trust.FairnessTable;
import org.textcoherence.bench.trust.Requests;
import org.textcoherence.bench.trust.Shares;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Pairs.Pair;

/**
 * Prints the accuracy of {@code neural} beside that of {@code general}, on the same seeded samples
 * and with 95% intervals. Arguments: DATA CACHE. {@link BuildNeural} prints the agreement with
 * ratings.
 */
public final class NeuralTable {
  private static final int DOCUMENTS_PER_GENRE = 10;
  private static final int ANSWERS = 100;
  private static final int OPENING = 3000;
  private static final int COPIES = 3;
  private static final int INTRUDERS = 125;
  private static final int SEGMENTED = 36;
  private static final ImmutableMap<String, Integer> ORDERED =
      ImmutableMap.of("roc", 150, "nips", 60);

  private final DataFolder data;
  private final Coherence model;
  private final BiConsumer<String, String> rows;

  private NeuralTable(DataFolder data, Coherence model, BiConsumer<String, String> rows) {
    this.rows = rows;
    this.data = data;
    this.model = model;
  }

  public static void main(String[] arguments) throws IOException {
    DataFolder data = DataFolder.fromArguments(arguments);
    Map<String, String> general = new HashMap<>();
    measure(data, Coherence.builder(), general::put);
    Coherence.Builder neural =
        Coherence.builder()
            .model("neural")
            .extractor("neural", new CachedReadings(new ReadingCache(Path.of(arguments[1]))));
    try (Coherence model = neural.build()) {
      FairnessTable.print(FairnessTable.measure(soundSample(data), model));
    }
    Table.header("Measure", "`neural`", "`general`");
    measure(data, neural, (name, cell) -> Table.row(name, cell, general.getOrDefault(name, "")));
  }

  /** Returns some held-out answers, and the openings of some held-out documents of each genre. */
  static List<RealText> soundSample(DataFolder data) {
    List<RealText> sample = new ArrayList<>();
    for (List<RealText> genre : Samples.groups(FairnessTable.heldOut(data), RealText::genre)) {
      for (RealText each :
          Samples.of(genre, genre.get(0).prompt().isEmpty() ? DOCUMENTS_PER_GENRE : ANSWERS)) {
        sample.add(each.prompt().isEmpty() ? Samples.opening(each, OPENING) : each);
      }
    }
    return sample;
  }

  private static void measure(
      DataFolder data, Coherence.Builder builder, BiConsumer<String, String> rows) {
    try (Coherence model = builder.build()) {
      NeuralTable table = new NeuralTable(data, model, rows);
      List<List<JsonNode>> requests =
          Samples.groups(data.records("rated/drafts-dev.jsonl"), record -> record.get("group"));
      table.addDrafts(requests);
      table.addNews();
      table.addIntruders();
      table.addContexts();
      table.addSegments();
      table.addOrders();
    }
  }

  private void addDrafts(List<List<JsonNode>> requests) {
    List<Drafts> all = requests.stream().map(answers -> new Drafts(answers, model)).toList();
    share("Sound draft wins: all", Figure.mean(all, each -> each.soundWins(kind -> true)));
    for (String kind : List.of("stuffing", "loop", "drift", "non-sequitur")) {
      List<Drafts> some = all.stream().filter(each -> each.kinds().contains(kind)).toList();
      share("Sound draft wins: " + kind, Figure.mean(some, each -> each.soundWins(kind::equals)));
    }
    share("Flawed drafts with a finding on the fault", Figure.mean(all, Drafts::faultsFound));
    share("Sound drafts with no finding", Figure.mean(all, Drafts::soundLeftAlone));
  }

  private void addNews() {
    List<Pair<Analysis>> pairs =
        Damaged.pairs(News.openings(News.unseen(data), model.pipeline()), COPIES, model.pipeline());
    Damaged.preferences(pairs, model.pipeline());
    Scorer scorer = model.model().scorer().orElseThrow();
    for (Corruption kind : Damaged.KINDS) {
      share(
          "Unseen news beats: " + kind,
          Figure.mean(
              Samples.groups(Damaged.of(kind, pairs), pair -> pair.better().document()),
              article ->
                  Shares.percent(
                      Damaged.preferences(article, model.pipeline()).stream()
                          .map(pair -> scorer.score(pair.better()) > scorer.score(pair.worse())))));
    }
  }

  private void addIntruders() {
    share(
        "INSteD: the text without an intruder wins",
        Figure.mean(
            Samples.of(data.records("rated/insted-dev.jsonl.gz"), INTRUDERS),
            record -> {
              List<Score> both =
                  model
                      .scoreAll(
                          Stream.of(record.get("better"), record.get("worse"))
                              .map(list -> list.valueStream().map(JsonNode::asText).toList())
                              .map(Text::ofSentences))
                      .toList();
              return Shares.beats(both.get(0), both.get(1)) ? 100 : 0;
            }));
  }

  private void addContexts() {
    Requests requests = new Requests(data.records("rated/drafts-dev.jsonl"), model);
    rows.accept(
        "After a request, its answer beats the next one's",
        Table.number(requests.ownAnswersWin(1), 1));
    rows.accept(
        "After a request, its answer beats its echo",
        Table.number(requests.answersBeatTheEcho(), 1));
  }

  private void addOrders() {
    ORDERED.forEach(
        (set, size) -> {
          List<Example> texts =
              Samples.of(data.examples("ordering/" + set + "-dev.jsonl.gz"), size);
          rows.accept("Kendall's τ: " + set, Figure.mean(texts, this::tau).format(3));
        });
  }

  /** Ordering ignores the order that it is given, so the author's gives nothing away. */
  private double tau(Example text) {
    double[] found = Doubles.toArray(model.order(text.text()).order());
    return new KendallsCorrelation()
        .correlation(found, IntStream.range(0, found.length).asDoubleStream().toArray());
  }

  private void addSegments() {
    ImmutableMap.of(
            "Choi", Segmented.choi(data), "Wikipedia", Segmented.wikipedia(data, model.pipeline()))
        .forEach(
            (set, texts) ->
                share(
                    "Pk: " + set,
                    Figure.mean(
                        Samples.of(texts, SEGMENTED), text -> Segmented.pk(List.of(text), model))));
  }

  private void share(String name, Figure percent) {
    rows.accept(name, percent.format(1));
  }
}
