package org.textcoherence.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Scorer;
import org.textcoherence.spi.Ranker;

class EmphasisTest {
  private static Ranker ranker(String emphasis) {
    SvmRankerProvider provider = new SvmRankerProvider();
    return provider.create(provider.defaults().with("svm.emphasis", emphasis));
  }

  @Test
  void ofTwoEqualFeaturesTheEmphasisedOneWeighsMoreByTheSquare() {
    FeatureVector both = FeatureVector.of(Map.of("a:x", 1.0, "b:x", 1.0));

    Scorer scorer = ranker("a:3").train(List.of(Preference.of(both, FeatureVector.empty())), 1);

    assertThat(scorer.contributions(both).get("a:x")).isCloseTo(0.9, within(1e-6));
    assertThat(scorer.contributions(both).get("b:x")).isCloseTo(0.1, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "a:0", "a:-1", "a:2,", "a:NaN"})
  void aMalformedValueIsRefused(String emphasis) {
    assertThatThrownBy(() -> ranker(emphasis))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("position:20");
  }
}
