package org.textcoherence.bench.lsa;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.bench.data.DataFolder;

@Tag("data")
class SpaceAccuracyTest {
  @ParameterizedTest
  @CsvSource({"earthquakes, 0.81", "accidents, 0.85"})
  void theBundledSpaceTellsATextFromItsShuffles(String genre, double least) {
    assertThat(SpaceAccuracy.onTestSet(DataFolder.fromProperty(), genre, "bundled").value())
        .isBetween(least, 1.0);
  }
}
