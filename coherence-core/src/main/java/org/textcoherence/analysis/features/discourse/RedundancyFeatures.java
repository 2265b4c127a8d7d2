package org.textcoherence.analysis.features.discourse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.analysis.features.Curve;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Token;

/** How much of each sentence has been said before, word for word. */
final class RedundancyFeatures extends ProseExtractor {
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final Schema schema = new Schema("redundancy");
  private final FeatureTable copies = schema.table("copies", List.of("adjacent", "apart"));
  private final FeatureTable anyCopy = schema.table("any-copy");
  private final Curve echoed = new Curve(schema, "echoed", 0, 0.15, 0.35, 0.6, 1);
  private final FeatureTable stutter = schema.table("stutter");
  private final FeatureTable looped = schema.table("looped");

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    Map<Long, Integer> lastWithWording = new HashMap<>();
    Map<Long, Integer> lastWithTrigram = new HashMap<>();
    for (int s = 0; s < document.size(); s++) {
      int words = 0;
      int said = 0;
      long wording = 0;
      long lastWord = 0;
      long lastTwo = 0;
      for (Token token : document.sentence(s).tokens()) {
        if (isWord(token)) {
          long word = token.lowerForm().hashCode();
          Integer before = words < 2 ? null : lastWithTrigram.put(lastTwo * MIX + word, s);
          said += before != null && before < s ? 1 : 0;
          counts[looped.cell()] += before != null && before == s ? 1 : 0;
          counts[stutter.cell()] += word == lastWord && isContent(token) ? 1 : 0;
          wording = wording * MIX + word;
          lastTwo = lastWord * MIX + word;
          lastWord = word;
          words++;
        }
      }
      echoed.add(counts, said / Math.max(3, words - 2.0));
      Integer copied = words == 0 ? null : lastWithWording.put(wording, s);
      if (copied != null) {
        counts[copies.cell(copied == s - 1 ? 0 : 1)]++;
        counts[anyCopy.cell()] = Math.sqrt(document.size());
      }
    }
    return schema.vector(counts, document.size());
  }
}
