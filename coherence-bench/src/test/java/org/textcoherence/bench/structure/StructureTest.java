package org.textcoherence.bench.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;

class StructureTest {
  @Test
  void pkCountsTheWindowsThatAreJudgedWrongly() {
    Segmented text = new Segmented(Collections.nCopies(8, "A."), List.of(4));

    assertThat(text.pk(List.of(4))).isZero();
    assertThat(text.pk(List.of())).isCloseTo(100 * 2 / 6.0, within(1e-9));
    assertThat(text.pk(List.of(2))).isCloseTo(100 * 4 / 6.0, within(1e-9));
  }

  @Test
  @Tag("data")
  void generalCutsAndOrders() {
    DataFolder data = DataFolder.fromProperty();
    Coherence general = Coherence.create();

    assertThat(Segmented.pk(Segmented.choi(data), general)).isLessThanOrEqualTo(10);
    assertThat(Segmented.pk(Segmented.wikipedia(data, general.pipeline()), general))
        .isLessThanOrEqualTo(36);
    assertThat(StructureTable.tau(data, "nips", general).value()).isGreaterThanOrEqualTo(0.60);
    assertThat(StructureTable.tau(data, "roc", general).value()).isGreaterThanOrEqualTo(0.35);
  }
}
