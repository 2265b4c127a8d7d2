package org.textcoherence.bench.neural;

import com.google.common.math.Stats;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Preference;

/** Logistic regression on pairs from several sources, each with a say that ignores its size. */
final class Mix {
  private static final double RIDGE = 0.07;
  private static final double RATE = 0.3;
  private static final int STEPS = 600;

  record Source(double say, List<Preference> pairs) {}

  private Mix() {}

  /** Returns the weights. The ridge acts on features in units of their spread among the texts. */
  static FeatureVector fit(List<Source> sources, List<FeatureVector> texts) {
    Map<String, Double> spreads = spreads(texts);
    List<String> names = List.copyOf(spreads.keySet());
    double says = sources.stream().mapToDouble(Source::say).sum();
    List<double[][]> leads = sources.stream().map(source -> leads(source, spreads)).toList();
    double[] weights = new double[names.size()];
    for (int step = 0; step < STEPS; step++) {
      double[] before = weights.clone();
      for (int source = 0; source < sources.size(); source++) {
        double share = sources.get(source).say() / says / leads.get(source).length;
        for (double[] lead : leads.get(source)) {
          double margin = 0;
          for (int i = 0; i < lead.length; i++) {
            margin += before[i] * lead[i];
          }
          double push = RATE * share / (1 + StrictMath.exp(margin));
          for (int i = 0; i < lead.length; i++) {
            weights[i] += push * lead[i];
          }
        }
      }
      for (int i = 0; i < weights.length; i++) {
        weights[i] -= RATE * 2 * RIDGE * before[i];
      }
    }
    FeatureVector.Builder fitted = FeatureVector.builder();
    spreads.forEach((name, spread) -> fitted.add(name, weights[names.indexOf(name)] / spread));
    return fitted.build();
  }

  private static double[][] leads(Source source, Map<String, Double> spreads) {
    return source.pairs().stream()
        .map(pair -> pair.better().minus(pair.worse()))
        .map(
            lead ->
                spreads.entrySet().stream()
                    .mapToDouble(e -> lead.get(e.getKey()) / e.getValue())
                    .toArray())
        .toArray(double[][]::new);
  }

  private static Map<String, Double> spreads(List<FeatureVector> texts) {
    Map<String, Double> spreads = new TreeMap<>();
    texts.forEach(text -> spreads.putAll(text.asMap()));
    spreads.replaceAll(
        (name, unused) ->
            Stats.of(texts.stream().mapToDouble(text -> text.get(name)))
                .populationStandardDeviation());
    return spreads;
  }
}
