package org.textcoherence.bench.neural;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.spi.Host;

/**
 * Times {@code neural} against that of the second release. They take turns on the same texts, on
 * one thread. Argument: DATA.
 */
public final class ScoringSpeed {
  private static final String RELEASED =
      "coherence-checks/src/test/resources/release-2/neural.model";
  private static final int ROUNDS = 7;
  private static final int OPENING = 6000;
  private static final ImmutableMap<String, Integer> TEXTS_PER_ROUND =
      ImmutableMap.of("answers", 4, "documents", 1);

  private ScoringSpeed() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Host host = Host.defaults().withThreads(1);
    Path file = Path.of(System.getProperty("coherence.root", "."), RELEASED);
    Table.header("Texts", "Words a second", "Second release", "Ratio");
    try (Coherence current = Coherence.builder().model("neural").host(host).build();
        Coherence released = Coherence.builder().model(file).host(host).build()) {
      TEXTS_PER_ROUND.forEach(
          (set, count) -> {
            List<RealText> texts = Samples.of(RealText.read(data, set), (ROUNDS + 1) * count);
            Table.row(set, race(Lists.partition(texts, count), current, released));
          });
    }
  }

  /** The first round only warms up. Of the others, medians are reported. */
  private static List<String> race(
      List<List<RealText>> rounds, Coherence current, Coherence released) {
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    for (List<RealText> round : rounds) {
      List<RealText> texts = round.stream().map(each -> Samples.opening(each, OPENING)).toList();
      double now = wordsPerSecond(current, texts);
      double before = wordsPerSecond(released, texts);
      ours.add(now);
      theirs.add(before);
      ratios.add(now / before);
    }
    return List.of(median(ours, 0), median(theirs, 0), median(ratios, 2));
  }

  private static double wordsPerSecond(Coherence model, List<RealText> texts) {
    Splitter spaces = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    long words = texts.stream().flatMap(each -> spaces.splitToStream(each.source())).count();
    long began = System.nanoTime();
    texts.forEach(each -> model.score(each.text()));
    return 1e9 * words / (System.nanoTime() - began);
  }

  private static String median(List<Double> rounds, int decimals) {
    return Table.number(Quantiles.median().compute(rounds.subList(1, rounds.size())), decimals);
  }
}
