package org.textcoherence.bench.svm;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Preference;
import org.textcoherence.spi.Ranker;
import org.textcoherence.svm.SvmRankerProvider;

/** Trains on 20,000 and on 200,000 random pairs that differ in about 300 features each. */
public final class TrainingCost {
  private static final int FEATURES = 50_000;
  private static final int PAIRS_PER_TEXT = 20;
  private static final List<String> NAMES =
      IntStream.range(0, FEATURES).mapToObj(i -> "f:" + i).toList();

  private TrainingCost() {}

  public static void main(String[] arguments) {
    SvmRankerProvider provider = new SvmRankerProvider();
    Ranker ranker = provider.create(provider.defaults().with("svm.scale", true));
    double few = seconds(ranker, pairs(20_000));
    double many = seconds(ranker, pairs(200_000));
    System.out.printf(
        Locale.ROOT,
        "20,000 pairs: %.1f s of CPU; 200,000: %.1f s; ratio %.1f%n",
        few,
        many,
        many / few);
  }

  private static double seconds(Ranker ranker, List<Preference> pairs) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    ranker.train(pairs, 1);
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
  }

  private static List<Preference> pairs(int count) {
    Random random = new Random(1);
    List<Preference> pairs = new ArrayList<>();
    while (pairs.size() < count) {
      FeatureVector original = vector(random, 0.2);
      for (int i = 0; i < PAIRS_PER_TEXT; i++) {
        pairs.add(Preference.of(original, vector(random, 0)));
      }
    }
    return pairs;
  }

  /** A few features are common and most are rare, as words are. */
  private static FeatureVector vector(Random random, double mean) {
    FeatureVector.Builder vector = FeatureVector.builder();
    for (int i = 0; i < 200; i++) {
      int feature = (int) Math.pow(FEATURES, random.nextDouble());
      vector.add(NAMES.get(feature), mean + random.nextGaussian());
    }
    return vector.build();
  }
}
