package org.textcoherence.bench.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.AbstractDataIndexer;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.Context;
import opennlp.tools.ml.model.Event;
import opennlp.tools.ml.perceptron.PerceptronTrainer;
import opennlp.tools.util.ObjectStream;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Features;

/**
 * Examples for OpenNLP's perceptron trainer. Several models are trained, each on its own shuffle
 * with some features hidden, and their sum is compiled into a {@link Classifier}.
 */
final class PerceptronExamples {
  private static final int ITERATIONS = 4;
  private static final double DROPOUT = 0.25;
  private static final int LEAST_COUNT = 2;

  private final Map<Integer, Integer> counts = new HashMap<>();

  /** Each is the hashes of its features, followed by its class. */
  private final List<int[]> examples = new ArrayList<>();

  void add(Features features, int outcome) {
    int[] example = Arrays.copyOf(features.toArray(), features.size() + 1);
    example[features.size()] = outcome;
    examples.add(example);
    for (int f = 0; f < features.size(); f++) {
      counts.merge(features.get(f), 1, Integer::sum);
    }
  }

  /** Sums so many models, and keeps so many of the features that matter most. */
  Classifier train(int models, int features) {
    int[] hashes =
        counts.keySet().stream()
            .filter(hash -> counts.getOrDefault(hash, 0) >= LEAST_COUNT)
            .mapToInt(hash -> hash)
            .sorted()
            .toArray();
    float[][] weights = new float[hashes.length][Classifier.CLASSES];
    for (int seed = 0; seed < models; seed++) {
      Index index = new Index(hashes, new Random(seed));
      addWeights(new PerceptronTrainer().trainModel(ITERATIONS, index, 0, true), weights);
    }
    return compile(hashes, weights, features);
  }

  private static void addWeights(AbstractModel model, float[][] weights) {
    Map<?, ?> contexts = (Map<?, ?>) model.getDataStructures()[1];
    contexts.forEach(
        (name, value) -> {
          float[] row = weights[Integer.parseInt((String) name)];
          Context context = (Context) value;
          for (int i = 0; i < context.getOutcomes().length; i++) {
            row[context.getOutcomes()[i]] += (float) context.getParameters()[i];
          }
        });
  }

  private Classifier compile(int[] hashes, float[][] weights, int features) {
    double[] worth = new double[hashes.length];
    double largest = 0;
    for (int row = 0; row < hashes.length; row++) {
      for (float weight : weights[row]) {
        worth[row] += weight * weight * Math.sqrt(counts.getOrDefault(hashes[row], 0));
        largest = Math.max(largest, Math.abs(weight));
      }
    }
    int[] kept =
        IntStream.range(0, hashes.length)
            .boxed()
            .sorted(Comparator.comparingDouble(row -> -worth[row]))
            .limit(features)
            .mapToInt(row -> row)
            .toArray();
    byte[] bytes = new byte[kept.length * Classifier.CLASSES];
    int i = 0;
    for (int row : kept) {
      for (float weight : weights[row]) {
        bytes[i++] = (byte) Math.round(weight * Byte.MAX_VALUE / largest);
      }
    }
    return new Classifier(Arrays.stream(kept).map(row -> hashes[row]).toArray(), bytes);
  }

  /** Hands OpenNLP the examples as numbers, which spares it millions of strings. */
  private final class Index extends AbstractDataIndexer {
    Index(int[] hashes, Random random) {
      Map<Integer, Integer> rows = new HashMap<>();
      for (int hash : hashes) {
        rows.put(hash, rows.size());
      }
      List<int[]> shuffled = new ArrayList<>(examples);
      Collections.shuffle(shuffled, random);
      contexts = new int[shuffled.size()][];
      outcomeList = new int[shuffled.size()];
      for (int e = 0; e < contexts.length; e++) {
        int[] example = shuffled.get(e);
        outcomeList[e] = example[example.length - 1];
        contexts[e] =
            Arrays.stream(example, 0, example.length - 1)
                .map(hash -> rows.getOrDefault(hash, -1))
                .filter(row -> row >= 0 && random.nextDouble() >= DROPOUT)
                .toArray();
      }
      numTimesEventsSeen = new int[contexts.length];
      Arrays.fill(numTimesEventsSeen, 1);
      predLabels = numerals(hashes.length);
      outcomeLabels = numerals(Classifier.CLASSES);
    }

    @Override
    public int getNumEvents() {
      return contexts.length;
    }

    @Override
    public void index(ObjectStream<Event> events) {
      throw new UnsupportedOperationException("The examples are indexed already");
    }
  }

  private static String[] numerals(int count) {
    return IntStream.range(0, count).mapToObj(Integer::toString).toArray(String[]::new);
  }
}
