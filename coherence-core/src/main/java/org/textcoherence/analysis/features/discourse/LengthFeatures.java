package org.textcoherence.analysis.features.discourse;

import java.util.Set;
import org.textcoherence.analysis.features.Curve;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;

/**
 * The size of a text and of its sentences. Reordering changes neither, so they matter only between
 * different texts: in ratings, and to cancel what other features owe to length.
 */
final class LengthFeatures extends ProseExtractor {
  private final Schema schema = new Schema("length");
  private final Curve sentences =
      new Curve(schema, "sentences", 2, 3, 4, 6, 10, 16, 30, 60, 150, 400, 1000);

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS);
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    sentences.add(counts, analysis.document().size());
    return schema.vector(counts, 1);
  }
}
