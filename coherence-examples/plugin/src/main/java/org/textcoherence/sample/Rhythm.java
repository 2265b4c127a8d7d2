package org.textcoherence.sample;

import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.FeatureExtractor;

/** The share of each step between neighbouring sentences, such as {@code rhythm:long-short}. */
final class Rhythm implements FeatureExtractor {
  private final int tokensOfALongSentence;

  Rhythm(int tokensOfALongSentence) {
    this.tokensOfALongSentence = tokensOfALongSentence;
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    List<String> lengths = analysis.document().sentences().stream().map(this::length).toList();
    FeatureVector.Builder features = FeatureVector.builder();
    for (int i = 1; i < lengths.size(); i++) {
      features.add(
          "rhythm:" + lengths.get(i - 1) + "-" + lengths.get(i), 1.0 / (lengths.size() - 1));
    }
    return features.build();
  }

  private String length(Sentence sentence) {
    return sentence.size() >= tokensOfALongSentence ? "long" : "short";
  }
}
