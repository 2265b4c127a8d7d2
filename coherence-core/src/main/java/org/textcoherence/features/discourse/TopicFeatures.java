package org.textcoherence.features.discourse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.features.Curve;
import org.textcoherence.features.Place;
import org.textcoherence.features.Schema;
import org.textcoherence.features.SpaceExtractor;
import org.textcoherence.lsa.SentenceVector;
import org.textcoherence.lsa.SpaceSetting;

/** How near each sentence is, in the LSA space, to its neighbours and to the sentences around. */
final class TopicFeatures extends SpaceExtractor {
  private static final int REACH = 8;
  private static final List<String> PLACES = Schema.labels(Place.values());
  private static final List<String> SIZES = List.of("short", "long");
  private static final int SHORT = 15;
  private static final double[] GAPS = {-0.3, -0.15, -0.05, 0, 0.05, 0.15, 0.3};

  private final Schema schema = new Schema("topic");
  private final Curve adjacent = new Curve(schema, "adjacent", 0, 0.2, 0.4, 0.6, 0.8);
  private final Curve nearer = new Curve(schema, "nearer", List.of("1", "2"), GAPS);
  private final Curve nearest = new Curve(schema, "nearest", SIZES, 0.1, 0.3, 0.45, 0.6, 0.8);
  private final Curve fit = new Curve(schema, "fit", SIZES, GAPS);
  private final Curve central = new Curve(schema, "central", PLACES, -0.2, 0, 0.2);

  TopicFeatures(SpaceSetting setting) {
    super(setting, TopicFeatures::new);
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    List<SentenceVector> vectors = new ArrayList<>();
    List<Sentence> known = new ArrayList<>();
    for (Sentence sentence : analysis.document().sentences()) {
      space()
          .weightedVector(sentence)
          .ifPresent(
              vector -> {
                vectors.add(vector);
                known.add(sentence);
              });
    }
    double[] counts = schema.newCounts();
    if (vectors.size() > 1) {
      count(counts, vectors, known);
    }
    return schema.vector(counts, analysis.document().size());
  }

  private void count(double[] counts, List<SentenceVector> vectors, List<Sentence> sentences) {
    int size = vectors.size();
    double[][] cosine = new double[size][REACH + 1];
    double[] mean = new double[size];
    double[] best = new double[size];
    for (int s = 1; s < size; s++) {
      for (int back = 1; back <= Math.min(s, REACH); back++) {
        cosine[s][back] = vectors.get(s).cosine(vectors.get(s - back));
        for (int end : new int[] {s, s - back}) {
          mean[end] += cosine[s][back] / (Math.min(end, REACH) + Math.min(size - 1 - end, REACH));
          best[end] = Math.max(best[end], cosine[s][back]);
        }
      }
    }
    double usual = Arrays.stream(mean).average().orElse(0);
    for (int s = 0; s < size; s++) {
      int length = sentences.get(s).size() <= SHORT ? 0 : 1;
      nearest.add(counts, length, best[s]);
      fit.add(counts, length, mean[s] - usual);
      central.add(counts, Place.of(s), mean[s] - usual);
      for (int back = 1; back <= Math.min(s, 2); back++) {
        nearer.add(counts, back - 1, cosine[s][back] - (mean[s] + mean[s - back] - usual));
      }
      if (s > 0) {
        adjacent.add(counts, cosine[s][1]);
      }
    }
  }
}
