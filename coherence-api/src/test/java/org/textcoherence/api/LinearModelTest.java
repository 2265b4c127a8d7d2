package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HexFormat;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinearModelTest {
  @Provide
  Arbitrary<FeatureVector> vectors() {
    return FeatureVectorTest.smallMaps().map(FeatureVector::of);
  }

  @Property(seed = "1", tries = 300)
  void theScoreIsTheDotProductAndTheSumOfItsParts(
      @ForAll("vectors") FeatureVector weights, @ForAll("vectors") FeatureVector features) {
    LinearModel model = LinearModel.of(weights);
    double dot =
        weights.asMap().keySet().stream()
            .mapToDouble(name -> weights.get(name) * features.get(name))
            .sum();
    double parts =
        model.contributions(features).asMap().values().stream().mapToDouble(part -> part).sum();

    assertThat(model.score(features)).isCloseTo(dot, within(0.0)).isCloseTo(parts, within(0.0));
  }

  @Property(seed = "1", tries = 100)
  void itsPayloadRestoresIt(@ForAll("vectors") FeatureVector weights) {
    LinearModel model = LinearModel.of(weights);

    assertThat(LinearModel.restore(model.payload())).isEqualTo(model);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"00", "ffffffff", "7fffffff61", "00000001613ff0", "00000001617ff8000000000000"})
  void refusesAMalformedPayload(String hex) {
    assertThatThrownBy(() -> LinearModel.restore(HexFormat.of().parseHex(hex)))
        .isInstanceOf(ModelFileException.class);
  }
}
