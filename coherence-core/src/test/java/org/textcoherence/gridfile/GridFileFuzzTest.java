package org.textcoherence.gridfile;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.testkit.fuzz.Fuzzer;

class GridFileFuzzTest {
  @Test
  void whateverIsAcceptedCanBeWrittenAndReadAgain() {
    Fuzzer.ofText("PILOT S - O\nFOG - X -\n", "               RIDGE X S \n")
        .run(
            text -> {
              EntityGrid grid = GridFile.read(text, "fuzz");
              String written = GridFileTest.written(grid, GridFile.Format.BROWN);
              assertThat(GridFile.read(written, "written").columns()).isEqualTo(grid.columns());
            });
  }
}
