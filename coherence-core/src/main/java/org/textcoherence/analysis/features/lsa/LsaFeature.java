package org.textcoherence.analysis.features.lsa;

import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.textcoherence.analysis.features.Deviations;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.lsa.SentenceVector;
import org.textcoherence.lsa.SpaceSetting;
import org.textcoherence.spi.FeatureExtractor;

/**
 * The mean cosine of adjacent sentences. A sentence with no word in the space is left out and its
 * neighbours are compared, so that it cannot hide a break.
 */
final class LsaFeature implements FeatureExtractor {
  private static final String NAME = "lsa:adjacent";

  /** A transition with under this share of the text's mean cosine is weak. */
  private static final double WEAK_SHARE = 0.6;

  private static final Fault FAR = Fault.of("weak-transition", "the words turn to another subject");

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
    SortedMap<Integer, Double> cosines = cosines(analysis);
    double sum = cosines.values().stream().reduce(0.0, Double::sum);
    return FeatureVector.of(NAME, sum / Math.max(1, cosines.size()));
  }

  @Override
  public Evidence locate(Analysis analysis) {
    Evidence.Builder evidence = Evidence.builder();
    Deviations.add(evidence, NAME, cosines(analysis), WEAK_SHARE, FAR);
    return evidence.build();
  }

  private SortedMap<Integer, Double> cosines(Analysis analysis) {
    SortedMap<Integer, Double> cosines = new TreeMap<>();
    SentenceVector previous = null;
    for (int i = 0; i < analysis.document().size(); i++) {
      Optional<SentenceVector> vector = setting.space().vector(analysis.document().sentence(i));
      if (vector.isPresent()) {
        if (previous != null) {
          cosines.put(i, previous.cosine(vector.get()));
        }
        previous = vector.get();
      }
    }
    return cosines;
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
