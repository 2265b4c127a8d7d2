package org.textcoherence.features.lexical;

import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.features.ProseExtractor;

/** Pairs of words from adjacent sentences. */
final class PairFeatures extends ProseExtractor {
  @Override
  public FeatureVector extract(Analysis analysis) {
    FeatureVector.Builder features = FeatureVector.builder();
    List<String> last = List.of();
    for (Sentence sentence : analysis.document().sentences()) {
      List<String> words =
          sentence.tokens().stream()
              .filter(
                  t ->
                      t.partOfSpeech() == PartOfSpeech.NOUN
                          || t.partOfSpeech() == PartOfSpeech.VERB)
              .map(Token::lowerLemma)
              .distinct()
              .limit(6)
              .toList();
      for (String a : last) {
        for (String b : words) {
          features.add("pairs:" + a + ">" + b, 1.0 / analysis.document().size());
        }
      }
      last = words;
    }
    return features.build();
  }
}
