package org.textcoherence.gridfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.gridfile.GridFile.Format;

class GridFileTest {
  private static final EntityGrid GRID =
      EntityGrid.of(3, List.of(Column.of("PILOT", "S-O"), Column.of("X", "-X-")));

  static String written(EntityGrid grid, Format format) throws IOException {
    StringBuilder out = new StringBuilder();
    GridFile.write(grid, format, out);
    return out.toString();
  }

  @Test
  void writesAndReadsBothFormats() throws IOException {
    assertThat(written(GRID, Format.AUTHORS)).isEqualTo("PILOT S - O\nX - X -\n");
    assertThat(written(GRID, Format.BROWN)).startsWith(" ".repeat(15) + "PILOT S - O\n");
    for (Format format : Format.values()) {
      assertThat(GridFile.read(written(GRID, format), "g")).isEqualTo(GRID);
    }
  }

  @Test
  void forgivesSpacesCaseAndAbsentEntities() {
    assertThat(GridFile.read("\uFEFFPILOT\ts - o \r\n\r\nFOG - - -\rX - x -", "g")).isEqualTo(GRID);
    assertThat(GridFile.read(" \n", "g").sentenceCount()).isZero();
  }

  @Test
  void aNameWithSpacesStaysOneField() throws IOException {
    EntityGrid grid = EntityGrid.of(1, List.of(Column.of("New York", "S")));

    assertThat(written(grid, Format.AUTHORS)).isEqualTo("New_York S\n");
  }

  @ParameterizedTest
  @CsvSource({"B S Q, 'Q' is no role", "B SO, 'SO' is no role", "B, no roles", "B S, above have 2"})
  void aFaultNamesFileLineAndCause(String line, String cause) {
    assertThatThrownBy(() -> GridFile.read("A S -\n\n" + line, "a.grid"))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("a.grid, line 3: ")
        .hasMessageContaining(cause);
  }
}
