package org.textcoherence.bench.verdict;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.textcoherence.Coherence;
import org.textcoherence.batch.Batch;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.trust.Shares;
import org.textcoherence.score.Merit;
import org.textcoherence.score.Ranked;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Verdict;

/**
 * Prints what the verdict makes of real text. Usage: {@code VerdictTable DATA [PYTHON]}, where
 * Python has datatrove and spaCy, to run Gopher's filters beside it.
 */
public final class VerdictTable {
  private static final ImmutableList<String> PLEASANTRIES =
      ImmutableList.of(
          "Sure!",
          "Happy to help.",
          "Of course!",
          "Great question!",
          "Certainly, I can do that.",
          "No problem at all.",
          "Thanks for asking!",
          "Absolutely! Let me know if you need anything else.",
          "Okay.",
          "I hope this helps. Have a nice day!",
          "That is an interesting request. I would be glad to assist you.",
          "You're welcome!");
  private static final int FEWEST_WORDS = 20;

  /** Texts, and whether they should pass. */
  record Row(String title, boolean sound, List<RealText> texts) {}

  private VerdictTable() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    DataFolder data = DataFolder.fromArguments(arguments);
    try (Coherence coherence = Coherence.create()) {
      List<Row> rows = rows(data, coherence);
      Optional<Gopher> gopher =
          arguments.length > 1 ? Optional.of(new Gopher(arguments[1])) : Optional.empty();
      System.out.println(
          "| Measure, in % | Texts | Verdict | Gopher | Problems |\n|---|--:|--:|--:|---|");
      for (Row row : rows) {
        List<Verdict> verdicts =
            Batch.onAllCores()
                .map(row.texts.stream(), each -> coherence.check(each.text()))
                .toList();
        System.out.printf(
            Locale.ROOT,
            "| %s that %s | %d | %.1f | %s | %s |%n",
            row.title,
            row.sound ? "pass" : "fail",
            row.texts.size(),
            Shares.percent(verdicts.stream().map(each -> each.passes() == row.sound)),
            gopher.isEmpty()
                ? ""
                : String.format(
                    Locale.ROOT,
                    "%.1f",
                    Shares.percent(
                        gopher.get().run(row.texts).passes().stream()
                            .map(each -> each == row.sound))),
            countsByKind(verdicts));
      }
      System.out.println(ranking(rows.get(0).texts, coherence));
      printSpeed(RealText.read(data, "web-articles"), coherence, gopher);
    }
  }

  private static String countsByKind(List<Verdict> verdicts) {
    Map<String, Integer> counts = new TreeMap<>();
    verdicts.forEach(
        each -> each.problems().forEach(problem -> counts.merge(problem.kind(), 1, Integer::sum)));
    return Joiner.on(", ").withKeyValueSeparator(' ').join(counts);
  }

  static List<Row> rows(DataFolder data, Coherence coherence) {
    List<RealText> answers = RealText.read(data, "answers");
    List<RealText> edited = RealText.edited(data);
    List<Row> rows = Lists.newArrayList(new Row("Sound answers", true, answers));
    edited.stream()
        .collect(groupingBy(RealText::genre, TreeMap::new, Collectors.toList()))
        .forEach(
            (genre, texts) -> rows.add(new Row("Edited documents (" + genre + ")", true, texts)));
    rows.addAll(
        List.of(
            new Row("Edited documents", true, edited),
            new Row("Kept pages", true, RealText.pages(data, true)),
            new Row("Loops", false, RealText.read(data, "loops")),
            new Row("Cut-off answers", false, BrokenTexts.cutOff(answers, 5, new Random(1))),
            new Row("Boilerplate", false, RealText.read(data, "boilerplate")),
            new Row(
                "Jumbles",
                false,
                BrokenTexts.jumbles(News.unseen(data), coherence.pipeline(), 400, 8)),
            new Row("Dropped pages", false, RealText.pages(data, false))));
    return rows;
  }

  /** Each answer is listed last, so that a tie counts against it. */
  static String ranking(List<RealText> all, Coherence coherence) {
    List<RealText> answers = all.stream().filter(each -> words(each) > FEWEST_WORDS).toList();
    List<Boolean> overPleasantry = new ArrayList<>();
    List<Boolean> overOther = new ArrayList<>();
    Random random = new Random(1);
    for (RealText own : answers) {
      RealText other = answers.get(random.nextInt(answers.size()));
      Merit merit = coherence.judge(own.text()).merit();
      Predicate<String> beats =
          rival ->
              Ranked.byMerit(
                          List.of(coherence.judge(own.withSource(rival).text()).merit(), merit),
                          each -> each)
                      .get(0)
                      .index()
                  == 1;
      overPleasantry.add(beats.test(PLEASANTRIES.get(random.nextInt(PLEASANTRIES.size()))));
      if (!other.prompt().equals(own.prompt())) {
        overOther.add(beats.test(other.source()));
      }
    }
    return String.format(
        Locale.ROOT,
        "| `rank`: an answer beats a pleasantry / another request's answer | %d | %.1f / %.1f | | |",
        answers.size(),
        Shares.percent(overPleasantry.stream()),
        Shares.percent(overOther.stream()));
  }

  private static void printSpeed(List<RealText> texts, Coherence coherence, Optional<Gopher> gopher)
      throws IOException, InterruptedException {
    double words = texts.stream().mapToLong(VerdictTable::words).sum();
    System.out.printf(
        Locale.ROOT,
        "%nWords a second on one thread: check %.0f, score %.0f%n",
        words / seconds(texts, coherence::check),
        words / seconds(texts, coherence::score));
    if (gopher.isPresent()) {
      System.out.printf(
          Locale.ROOT, "Gopher's filters: %.0f%n", words / gopher.get().run(texts).seconds());
    }
  }

  private static double seconds(List<RealText> texts, Consumer<Text> work) {
    long start = System.nanoTime();
    texts.forEach(each -> work.accept(each.text()));
    return (System.nanoTime() - start) / 1e9;
  }

  private static long words(RealText text) {
    return Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .splitToStream(text.source())
        .count();
  }
}
