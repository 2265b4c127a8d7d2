package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FeatureVectorTest {
  /** Whole values, so that sums are exact. */
  static Arbitrary<Map<String, Double>> smallMaps() {
    return Arbitraries.maps(
            Arbitraries.of("a", "B", "b:c", "\u00e9", ""),
            Arbitraries.of(-2.0, -1.0, -0.0, 0.0, 1.0, 2.0))
        .ofMaxSize(4);
  }

  @Provide
  Arbitrary<Map<String, Double>> maps() {
    return smallMaps();
  }

  @Property(seed = "1", tries = 300)
  void addsAndSubtractsLikeAMap(
      @ForAll("maps") Map<String, Double> left, @ForAll("maps") Map<String, Double> right) {
    Map<String, Double> expected = new TreeMap<>(left);
    right.forEach((name, value) -> expected.merge(name, value, Double::sum));
    expected.values().removeIf(value -> value == 0);

    FeatureVector sum = FeatureVector.of(left).plus(FeatureVector.of(right));

    assertThat(sum.asMap()).isEqualTo(expected);
    assertThat(sum)
        .isEqualTo(FeatureVector.of(expected))
        .hasSameHashCodeAs(FeatureVector.of(expected));
    assertThat(sum.minus(FeatureVector.of(right))).isEqualTo(FeatureVector.of(left));
  }

  @Test
  void sumsByNameSortsAndDropsZeros() {
    FeatureVector vector =
        FeatureVector.builder()
            .add("b", 1)
            .add("c", 1)
            .add("a", 3)
            .add("b", 1)
            .add("c", -1)
            .build();

    assertThat(vector).hasToString("{a=3.0, b=2.0}");
    assertThat(vector.name(1)).isEqualTo("b");
    assertThat(vector.get("c")).isZero();
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
  void refusesANumberThatIsNotFinite(double value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FeatureVector.of("ratio", value))
        .withMessageContaining("'ratio'");
  }

  @Test
  void refusesASumThatOverflows() {
    FeatureVector huge = FeatureVector.of("a", Double.MAX_VALUE);

    assertThatIllegalArgumentException().isThrownBy(() -> huge.plus(huge));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                FeatureVector.builder()
                    .add("a", Double.MAX_VALUE)
                    .add("a", Double.MAX_VALUE)
                    .build());
  }
}
