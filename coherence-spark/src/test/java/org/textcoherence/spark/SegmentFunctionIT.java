package org.textcoherence.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Starts no Spark, but its rows need libraries that only the profile fetches. */
class SegmentFunctionIT {
  @Test
  void segmentsCountCodePoints() {
    String text = "🌧🌧🌧 A storm hit the coast. 🌊🌊 The storm flooded roads. Crews cleared them.";
    int[] points = text.codePoints().toArray();
    SegmentFunction function = CoherenceFunction.of("general").segments();

    assertThat(function.withMaxSize(30).withOverlap(8).call(text))
        .hasSizeGreaterThan(2)
        .allSatisfy(
            row -> {
              int size = row.getInt(1) - row.getInt(0);
              assertThat(size).isBetween(1, 30);
              assertThat(row.getString(2)).isEqualTo(new String(points, row.getInt(0), size));
            });
    assertThat(function.withGranularity(0.01).withMaxSize(points.length).call(text)).hasSize(1);
    assertThat(function.call("# Storms\n\n" + text))
        .singleElement()
        .returns(List.of("Storms"), row -> row.get(4));
    assertThat(function.call(" ")).isEmpty();
    assertThat(function.call(null)).isNull();
  }
}
