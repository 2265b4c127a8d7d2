package org.textcoherence.lsa;

import java.util.Optional;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.FeatureExtractor;

/**
 * The mean cosine of adjacent sentences. A sentence with no word in the space is left out and its
 * neighbours are compared, so that it cannot hide a break.
 */
final class LsaFeature implements FeatureExtractor {
  private static final String NAME = "lsa:adjacent";

  private final SpaceSetting setting;

  LsaFeature(SpaceSetting setting) {
    this.setting = setting;
  }

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.LEMMAS);
  }

  @Override
  public FeatureVector extract(Analysis analysis) {
    double sum = 0;
    int pairs = 0;
    SentenceVector previous = null;
    for (Sentence sentence : analysis.document().sentences()) {
      Optional<SentenceVector> vector = setting.space().vector(sentence);
      if (vector.isPresent()) {
        if (previous != null) {
          sum += previous.cosine(vector.get());
          pairs++;
        }
        previous = vector.get();
      }
    }
    return pairs == 0 ? FeatureVector.empty() : FeatureVector.of(NAME, sum / pairs);
  }

  @Override
  public Optional<String> whyUndefined(Analysis analysis) {
    long known =
        analysis.document().sentences().stream()
            .filter(sentence -> setting.space().vector(sentence).isPresent())
            .limit(2)
            .count();
    return known == 2
        ? Optional.empty()
        : Optional.of("fewer than two sentences have a word in the LSA space");
  }

  @Override
  public byte[] payload() {
    return setting.payload();
  }

  @Override
  public FeatureExtractor restore(byte[] payload) {
    return new LsaFeature(setting.restore(payload));
  }
}
