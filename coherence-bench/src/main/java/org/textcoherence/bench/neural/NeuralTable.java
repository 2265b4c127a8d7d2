package org.textcoherence.bench.neural;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.correlation.KendallsCorrelation;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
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
import org.textcoherence.bench.trust.RatedSets;
import org.textcoherence.bench.trust.Requests;
import org.textcoherence.bench.trust.Shares;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Pairs.Pair;

/**
 * Prints the accuracy of {@code neural} beside that of {@code general}, on the same seeded samples
 * and with 95% intervals. Arguments: DATA CACHE.
 */
public final class NeuralTable {
  /** How many texts of each set are read. Of SummEval it is articles, of 16 summaries each. */
  private static final ImmutableMap<String, Integer> SAMPLES =
      ImmutableMap.of(
          "SummEval",
          6,
          "CoheSentia",
          60,
          "HANNA",
          25,
          "OpenMEVA ROC",
          150,
          "OpenMEVA WP",
          35,
          "CTRLEval",
          150);

  private static final int DOCUMENTS_PER_GENRE = 10;
  private static final int ANSWERS = 100;
  private static final int OPENING = 3000;
  private static final int COPIES = 1;
  private static final int INTRUDERS = 60;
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
            .extractor("neural", new CachedReadings(Path.of(arguments[1])));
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
        int end = each.prompt().isEmpty() ? each.source().indexOf("\n\n", OPENING) : -1;
        sample.add(end < 0 ? each : each.withSource(each.source().substring(0, end)));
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
      table.addRatings();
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

  private void addRatings() {
    Map<String, Figure> sets = new LinkedHashMap<>();
    SAMPLES.forEach((set, size) -> sets.put(set, agreement(set, size)));
    rows.accept("Spearman: mean", Figure.meanOf(List.copyOf(sets.values())).format(3));
    sets.forEach((set, figure) -> rows.accept("Spearman: " + set, figure.format(2)));
  }

  private Figure agreement(String set, int size) {
    List<Example> all = data.examples("rated/" + RatedSets.FILES.get(set));
    if (set.equals("SummEval")) {
      int trained = BuildNeural.TRAINING_ARTICLES;
      List<List<Example>> articles =
          Samples.of(Samples.groups(all, Example::group), trained + size);
      return Figure.mean(
          articles.subList(trained, articles.size()), each -> RatedSets.spearman(set, each, model));
    }
    List<Example> texts = Samples.of(all, size);
    List<Score> scores = model.scoreAll(texts.stream().map(Example::text)).toList();
    double median =
        Quantiles.median()
            .compute(scores.stream().filter(Score::isDefined).map(Score::value).toList());
    return Figure.of(
        IntStream.range(0, texts.size()).boxed().toList(),
        drawn ->
            new SpearmansCorrelation()
                .correlation(
                    drawn.stream()
                        .mapToDouble(i -> scores.get(i).asOptional().orElse(median))
                        .toArray(),
                    drawn.stream()
                        .mapToDouble(i -> texts.get(i).rating().orElseThrow())
                        .toArray()));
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
