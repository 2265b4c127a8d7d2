package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every build opens the files of every format version, and they score as they did. If this fails,
 * fix the code and not the files: users have files like these. A changed feature needs a new name.
 */
class FileFormatsTest {
  /** {@code -Dfixtures.write=release-N} writes the folder of a new release. */
  @BeforeAll
  static void writeOnRequest() throws IOException {
    String folder = System.getProperty("fixtures.write");
    if (folder != null) {
      new Fixtures(Fixtures.RESOURCES.resolve(folder)).write();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1", "release-1.0.0"})
  void oldFilesScoreAsTheyDid(String folder) throws IOException {
    Fixtures fixtures = new Fixtures(Fixtures.RESOURCES.resolve(folder));
    List<String> expected = Files.readAllLines(fixtures.expectedScores());

    assertThat(fixtures.scores())
        .isNotEmpty()
        .zipSatisfy(
            expected,
            (now, then) -> {
              String[] found = now.split("\t");
              String[] promised = then.split("\t");
              assertThat(found).startsWith(promised[0], promised[1]);
              for (int column = 2; column < promised.length; column++) {
                assertThat(Double.parseDouble(found[column]))
                    .as(then)
                    .isCloseTo(Double.parseDouble(promised[column]), within(1e-6));
              }
            });
  }
}
