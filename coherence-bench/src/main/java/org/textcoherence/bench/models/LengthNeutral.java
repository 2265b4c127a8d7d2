package org.textcoherence.bench.models;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;

/** Weighs the features of {@code length} so that, on average, a text's openings all score alike. */
final class LengthNeutral {
  private LengthNeutral() {}

  /** The mean score of a document's opening comes to 0, whatever its length. */
  static Model of(Recipe recipe, FeatureVector weights, List<Document> documents) {
    Map<String, Double> offsets = new TreeMap<>();
    try (Coherence raw = load(Model.of(recipe, LinearModel.of(weights)))) {
      double level = 0;
      int shorter = 0;
      for (int size : Openings.SIZES) {
        // Steps within the same documents, since the genres differ in length.
        int from = shorter;
        level +=
            documents.stream()
                .filter(document -> document.size() >= size)
                .mapToDouble(d -> score(raw, d, size) - (from == 0 ? 0 : score(raw, d, from)))
                .filter(Double::isFinite)
                .average()
                .orElseThrow();
        offsets.put("length:sentences:~" + (double) size, -level);
        shorter = size;
      }
    }
    List<String> features = Stream.concat(recipe.features().stream(), Stream.of("length")).toList();
    return Model.of(
        recipe.toBuilder().features(features).build(),
        LinearModel.of(weights.plus(FeatureVector.of(offsets))));
  }

  private static double score(Coherence coherence, Document document, int size) {
    return coherence.score(Openings.of(document, size)).asOptional().orElse(Double.NaN);
  }

  static Coherence load(Model model) {
    return Coherence.builder().model(model).withoutParser().build();
  }
}
