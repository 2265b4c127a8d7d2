package org.textcoherence.bench.retrieval;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.math.Quantiles;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The recall of each document, which is averaged over questions and then over the sets. */
record Recall(List<Questions> documents, List<Double> each) {
  private static final int RESAMPLES = 2000;

  static Recall of(List<Questions> documents, IntToDoubleFunction recall) {
    return new Recall(
        documents, IntStream.range(0, documents.size()).mapToDouble(recall).boxed().toList());
  }

  static Recall mean(List<Recall> all) {
    return of(
        all.get(0).documents,
        i -> all.stream().mapToDouble(recall -> recall.each.get(i)).average().orElseThrow());
  }

  Recall minus(Recall other) {
    return of(documents, i -> each.get(i) - other.each.get(i));
  }

  double percent() {
    return percent(sets().stream());
  }

  /** Gives the percentage with its 95% interval, from resampling the documents of each set. */
  @Override
  public String toString() {
    Random random = new Random(1);
    Collection<List<Integer>> sets = sets();
    double[] resampled = new double[RESAMPLES];
    for (int i = 0; i < RESAMPLES; i++) {
      resampled[i] =
          percent(
              sets.stream()
                  .map(set -> random.ints(set.size(), 0, set.size()).mapToObj(set::get).toList()));
    }
    Map<Integer, Double> ends = Quantiles.scale(40).indexes(1, 39).compute(resampled);
    return String.format(Locale.ROOT, "%.1f [%.1f, %.1f]", percent(), ends.get(1), ends.get(39));
  }

  private Collection<List<Integer>> sets() {
    return IntStream.range(0, documents.size())
        .boxed()
        .collect(groupingBy(i -> documents.get(i).set(), TreeMap::new, toList()))
        .values();
  }

  private double percent(Stream<List<Integer>> sets) {
    return sets.mapToDouble(
            set ->
                set.stream().mapToDouble(i -> 100 * each.get(i) * questions(i)).sum()
                    / set.stream().mapToInt(this::questions).sum())
        .average()
        .orElseThrow();
  }

  private int questions(int document) {
    return documents.get(document).all().size();
  }
}
