package org.textcoherence.bench.trust;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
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
    List<OptionalDouble> scores =
        coherence.scoreAll(texts.stream().map(Example::text)).map(Score::asOptional).toList();
    return spearman(
        scores,
        Lists.transform(texts, each -> each.rating().orElseThrow()),
        Lists.transform(texts, each -> set.equals("SummEval") ? each.group() : ""));
  }

  /** Returns the mean over the groups that the keys name. */
  public static double spearman(List<OptionalDouble> scores, List<Double> ratings, List<?> keys) {
    double median =
        Quantiles.median()
            .compute(scores.stream().flatMapToDouble(OptionalDouble::stream).toArray());
    Map<Object, List<Integer>> groups = new LinkedHashMap<>();
    IntStream.range(0, keys.size())
        .forEach(i -> groups.computeIfAbsent(keys.get(i), unused -> new ArrayList<>()).add(i));
    return groups.values().stream()
        .mapToDouble(
            group ->
                new SpearmansCorrelation()
                    .correlation(
                        group.stream().mapToDouble(i -> scores.get(i).orElse(median)).toArray(),
                        group.stream().mapToDouble(ratings::get).toArray()))
        .map(rho -> Double.isNaN(rho) ? 0 : rho)
        .average()
        .orElseThrow();
  }
}
