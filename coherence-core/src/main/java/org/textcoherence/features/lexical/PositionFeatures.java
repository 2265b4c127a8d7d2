package org.textcoherence.features.lexical;

import java.util.LinkedHashSet;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.features.ProseExtractor;

/** Each word against the place of its sentence. */
final class PositionFeatures extends ProseExtractor {
  @Override
  public FeatureVector extract(Analysis analysis) {
    FeatureVector.Builder features = FeatureVector.builder();
    Document document = analysis.document();
    int size = document.size();
    for (int s = 0; s < size && size > 1; s++) {
      Set<String> words = new LinkedHashSet<>();
      document.sentence(s).tokens().forEach(token -> words.add(token.lowerLemma()));
      double weight = 1 / Math.sqrt(words.size() + 1) / size;
      for (String word : words) {
        features.add("position:late:" + word, weight * (2.0 * s / (size - 1) - 1));
        if (s == 0 || s == size - 1) {
          features.add((s == 0 ? "position:first:" : "position:last:") + word, weight);
        }
      }
    }
    return features.build();
  }
}
