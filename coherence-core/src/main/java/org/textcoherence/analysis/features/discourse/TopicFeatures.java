package org.textcoherence.analysis.features.discourse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.textcoherence.analysis.features.Curve;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.analysis.features.SpaceExtractor;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.lsa.SentenceVector;
import org.textcoherence.lsa.SpaceSetting;

/**
 * How near each sentence is, in the LSA space, to its neighbours and to the sentences around. Each
 * cosine is taken against the text's usual one, since long sentences are near to anything.
 */
final class TopicFeatures extends SpaceExtractor {
  private static final int REACH = 8;
  private static final List<String> PLACES = Schema.labels(Place.values());
  private static final List<String> SIZES = List.of("short", "long");
  private static final int SHORT = 15;
  private static final double[] GAPS = {-0.3, -0.15, -0.05, 0, 0.05, 0.15, 0.3};

  private final Schema schema = new Schema("topic");
  private final Curve nearer = new Curve(schema, "nearer", List.of("1", "2"), GAPS);
  private final Curve fit = new Curve(schema, "fit", SIZES, GAPS);
  private final FeatureTable late = schema.table("late");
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
      count(counts, vectors, analysis.document().withSentences(known));
    }
    return schema.vector(counts, analysis.document().size());
  }

  private void count(double[] counts, List<SentenceVector> vectors, Document document) {
    Layout layout = new Layout(document);
    int size = vectors.size();
    double[][] cosine = new double[size][REACH + 1];
    double[] mean = new double[size];
    for (int s = 1; s < size; s++) {
      for (int back = 1; back <= Math.min(s, REACH); back++) {
        cosine[s][back] = vectors.get(s).cosine(vectors.get(s - back));
        for (int end : new int[] {s, s - back}) {
          mean[end] += cosine[s][back] / (Math.min(end, REACH) + Math.min(size - 1 - end, REACH));
        }
      }
    }
    double usual = Arrays.stream(mean).average().orElse(0);
    for (int s = 0; s < size; s++) {
      int length = document.sentence(s).size() <= SHORT ? 0 : 1;
      fit.add(counts, length, mean[s] - usual);
      central.add(counts, layout.place(s), mean[s] - usual);
      counts[late.cell()] += layout.lateness(s) * (mean[s] - usual);
      for (int back = 1; back <= Math.min(s, 2); back++) {
        nearer.add(counts, back - 1, cosine[s][back] - (mean[s] + mean[s - back] - usual));
      }
    }
  }
}
