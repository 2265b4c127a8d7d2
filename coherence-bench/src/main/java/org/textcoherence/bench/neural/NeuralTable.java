package org.textcoherence.bench.neural;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Scorer;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.trust.Drafts;
import org.textcoherence.bench.trust.RatedSets;
import org.textcoherence.bench.trust.Shares;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.pairing.Pairs.Pair;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;

/**
 * Prints the accuracy of {@code neural} beside that of {@code general}, on the same seeded samples
 * and with 95% intervals. Arguments: DATA.
 */
public final class NeuralTable {
  /** How many texts of each set are read. Of SummEval it is articles, of 16 summaries each. */
  private static final ImmutableMap<String, Integer> SAMPLES =
      ImmutableMap.of(
          "SummEval", 15,
          "CoheSentia", 150,
          "HANNA", 75,
          "OpenMEVA ROC", 250,
          "OpenMEVA WP", 100,
          "CTRLEval", 250);

  private static final int INTRUDERS = 125;
  private static final int NEWS_COPIES = 1;

  /** Each request meets the answers to the one so many places on. */
  private static final int OTHER_REQUEST = 7;

  private final DataFolder data;
  private final Coherence model;
  private final Map<String, String> rows = new LinkedHashMap<>();

  private NeuralTable(DataFolder data, Coherence model) {
    this.data = data;
    this.model = model;
  }

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Map<String, String> general = measure(data, "general");
    System.out.println("| Measure | `neural` | `general` |\n|---|--:|--:|");
    measure(data, "neural")
        .forEach(
            (name, cell) -> System.out.printf("| %s | %s | %s |%n", name, cell, general.get(name)));
  }

  private static Map<String, String> measure(DataFolder data, String name) {
    try (Coherence model = Coherence.builder().model(name).build()) {
      NeuralTable table = new NeuralTable(data, model);
      List<List<JsonNode>> requests =
          Samples.groups(data.records("rated/drafts-dev.jsonl"), record -> record.get("group"));
      table.addDrafts(requests);
      table.addRatings();
      table.addNews();
      table.addIntruders();
      table.addContexts(requests);
      return table.rows;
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
    rows.put("Spearman: mean", Figure.meanOf(List.copyOf(sets.values())).format(3));
    sets.forEach((set, figure) -> rows.put("Spearman: " + set, figure.format(2)));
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
        Damaged.pairs(
            News.openings(News.unseen(data), model.pipeline()), NEWS_COPIES, model.pipeline());
    Batches batches = new Batches(model.pipeline());
    batches.preferences(pairs);
    Scorer scorer = model.model().scorer().orElseThrow();
    for (Corruption kind : Damaged.KINDS) {
      share(
          "Unseen news beats: " + kind,
          Figure.mean(
              Samples.groups(Damaged.of(kind, pairs), pair -> pair.better().document()),
              article ->
                  Shares.percent(
                      batches.preferences(article).stream()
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
              return wins(both.subList(0, 1), both.subList(1, 2));
            }));
  }

  private void addContexts(List<List<JsonNode>> requests) {
    List<Double> overOthers = new ArrayList<>();
    List<Double> overEcho = new ArrayList<>();
    for (int i = 0; i < requests.size(); i++) {
      String prompt = requests.get(i).get(0).get("prompt").asText();
      List<Score> own = after(prompt, sound(requests.get(i)));
      List<JsonNode> other = requests.get((i + OTHER_REQUEST) % requests.size());
      overOthers.add(wins(own, after(prompt, sound(other))));
      overEcho.add(wins(own, after(prompt, Stream.of(prompt))));
    }
    share("After a request, its answer beats another's", Figure.mean(overOthers, each -> each));
    share("After a request, its answer beats its echo", Figure.mean(overEcho, each -> each));
  }

  private List<Score> after(String prompt, Stream<String> answers) {
    return model.scoreAll(answers.map(each -> Text.ofMarkdown(each).withContext(prompt))).toList();
  }

  private static Stream<String> sound(List<JsonNode> answers) {
    return answers.stream()
        .filter(each -> each.get("kind").asText().equals("sound"))
        .map(each -> each.get("text").asText());
  }

  private static double wins(List<Score> better, List<Score> worse) {
    return Shares.percent(
        Lists.cartesianProduct(better, worse).stream()
            .map(two -> Shares.beats(two.get(0), two.get(1))));
  }

  private void share(String name, Figure percent) {
    rows.put(name, percent.format(1));
  }
}
