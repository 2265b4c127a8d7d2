package org.textcoherence.analysis.features.discourse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Token;

/**
 * Whether the wording stays with what was said, or runs off into ever new words. Words are pooled
 * over the text, so that a long sentence counts for more, as it does for a reader.
 */
final class WordingFeatures extends ProseExtractor {
  /** How many words back a word still counts as recalled. */
  private static final int MEMORY = 150;

  /** So few missing function words are no sign of anything. */
  private static final int USUAL_LACK = 2;

  private final Schema schema = new Schema("wording");
  private final FeatureTable recalled = schema.table("recalled", List.of("content", "grammar"));
  private final FeatureTable piled = schema.table("piled");

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    int[] words = new int[document.size()];
    int[] grammar = new int[document.size()];
    Map<String, Integer> lastUse = new HashMap<>();
    Set<Long> phrases = new HashSet<>();
    int position = 0;
    for (int s = 0; s < document.size(); s++) {
      long phrase = 0;
      for (Token token : document.sentence(s).tokens()) {
        if (isWord(token)) {
          words[s]++;
          grammar[s] += isContent(token) ? 0 : 1;
          Integer last = lastUse.put(token.lowerLemma(), ++position);
          // Four words fill the hash. A word that ends the same four again is a copy.
          phrase = (phrase << 16) + token.lowerLemma().hashCode();
          if (phrases.add(phrase) && last != null && position - last <= MEMORY) {
            counts[recalled.cell(isContent(token) ? 0 : 1)]++;
          }
        }
      }
    }
    double usualShare = Arrays.stream(grammar).sum() / (position + 1.0);
    for (int s = 0; s < document.size(); s++) {
      counts[piled.cell()] += Math.max(0, usualShare * words[s] - grammar[s] - USUAL_LACK);
    }
    return schema.vector(counts, position);
  }
}
