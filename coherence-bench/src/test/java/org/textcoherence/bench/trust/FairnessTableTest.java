package org.textcoherence.bench.trust;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.io.Entry;
import org.textcoherence.io.Input;

@Tag("data")
class FairnessTableTest {
  private final DataFolder data = DataFolder.fromProperty();
  private final Coherence general = Coherence.create();

  @Test
  void soundTextOfEachGenreIsTreatedAlike() {
    Map<String, FairnessTable.Genre> genres =
        FairnessTable.measure(FairnessTable.heldOut(data), general);

    assertThat(FairnessTable.mean(genres, FairnessTable.Genre::findings, "news")).isLessThan(5);
    assertThat(FairnessTable.mean(genres, FairnessTable.Genre::underTen)).isBetween(6.0, 15.0);
    assertThat(FairnessTable.mean(genres, FairnessTable.Genre::underFifty)).isBetween(42.0, 58.0);
    assertThat(genres.get("answers").withNone()).isGreaterThan(93);
    assertThat(genres.get("answers").underTen()).isBetween(6.0, 15.0);
  }

  @Test
  void theSoundInputsGetNoFindingAndPass() {
    try (Stream<Entry> files = Input.of(data.resolve("../inputs/sound")).entries()) {
      assertThat(files.map(Entry::text).toList())
          .isNotEmpty()
          .allSatisfy(
              text -> {
                assertThat(general.explain(text).findings()).isEmpty();
                assertThat(general.check(text).problems()).isEmpty();
                assertThat(general.score(text).percentile().orElseThrow())
                    .as("%s", text)
                    .isGreaterThanOrEqualTo(10);
              });
    }
  }
}
