package org.textcoherence.bench.trust;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.Quantiles;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.textcoherence.Coherence;
import org.textcoherence.corpus.Example;
import org.textcoherence.score.Score;

/** Agreement with people's ratings. */
public final class RatedSets {
  /** The files in the folder {@code rated}, by the name of their set. */
  public static final ImmutableMap<String, String> FILES =
      ImmutableMap.of(
          "SummEval", "summeval-dev.jsonl",
          "CoheSentia", "cohesentia-dev.jsonl",
          "HANNA", "hanna-dev.jsonl.gz",
          "OpenMEVA ROC", "openmeva-roc-dev.jsonl.gz",
          "OpenMEVA WP", "openmeva-wp-dev.jsonl.gz",
          "CTRLEval", "ctrleval-dev.jsonl.gz");

  private RatedSets() {}

  /**
   * Returns Spearman's correlation: for SummEval its mean over the articles, and else over all
   * texts. An undefined score takes the median.
   */
  public static double spearman(String set, List<Example> texts, Coherence coherence) {
    List<Score> scores = coherence.scoreAll(texts.stream().map(Example::text)).toList();
    double median =
        Quantiles.median()
            .compute(scores.stream().filter(Score::isDefined).map(Score::value).toList());
    Map<String, List<Integer>> groups =
        IntStream.range(0, texts.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> set.equals("SummEval") ? texts.get(i).group().orElseThrow() : "",
                    TreeMap::new,
                    Collectors.toList()));
    return groups.values().stream()
        .mapToDouble(
            group ->
                new SpearmansCorrelation()
                    .correlation(
                        group.stream()
                            .mapToDouble(i -> scores.get(i).asOptional().orElse(median))
                            .toArray(),
                        group.stream()
                            .mapToDouble(i -> texts.get(i).rating().orElseThrow())
                            .toArray()))
        .map(rho -> Double.isNaN(rho) ? 0 : rho)
        .average()
        .orElseThrow();
  }
}
