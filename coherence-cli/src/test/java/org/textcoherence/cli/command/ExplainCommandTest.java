package org.textcoherence.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainCommandTest {
  private static final String STORM =
      "# Storm\n\nThe storm hit the coast on Monday.\nThe 🌊 flooded roads. He said that the roads were closed.\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesPointAtTheFaultWhateverEndsALine(String end) throws IOException {
    Path file = Files.writeString(folder.resolve("storm.md"), "\uFEFF" + STORM.replace("\n", end));

    assertThat(Run.of("explain --format lines ?", file).done().lines())
        .allMatch(line -> line.matches(".*storm\\.md:\\d+:\\d+: [a-z-]+: \\S.*"))
        .anySatisfy(
            line ->
                assertThat(line)
                    .startsWith(file + ":4:22: dangling-pronoun: ")
                    .endsWith("Name what \"He\" means."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "lines", "html", "jsonl", "csv"})
  void findingsFailTheRunOnlyIfAsked(String format) {
    Run strict = Run.piping(STORM, "explain --fail-on-findings --format ?", format);

    strict.failed(1, "finding");
    assertThat(strict.out()).isEqualTo(Run.piping(STORM, "explain --format ?", format).done());
  }

  @Test
  void thePageKeepsTheHeadingsAndMarksThePronoun() {
    assertThat(Run.piping(STORM, "explain --format html").done())
        .contains("<h3>Storm</h3>", "<u class=\"dangling-pronoun\">He</u>");
  }

  @Test
  void aTextWithoutFindingsPrintsNoLineAndPasses() {
    assertThat(Run.piping("Rain fell.", "explain --format lines --fail-on-findings"))
        .isEqualTo(new Run(0, "", ""));
  }

  @Test
  void everyFormatGivesTheTitleTheCostAndTheMend() {
    JsonNode finding =
        Run.piping(STORM, "explain --format jsonl")
            .record()
            .get("findings")
            .valueStream()
            .filter(each -> each.get("kind").asText().equals("dangling-pronoun"))
            .findFirst()
            .orElseThrow();

    assertThat(finding.get("title").asText()).isEqualTo("Dangling pronoun");
    assertThat(finding.get("cost").asDouble()).isPositive();
    assertThat(finding.get("mend").asText()).isEqualTo("Name what \"He\" means.");
    assertThat(finding.get("mend_action").asText()).isEqualTo("reword");
    assertThat(Run.piping(STORM, "explain --format csv").done())
        .startsWith("id,score,reason,kind,sentence,start,end,message,title,cost,mend,")
        .contains(",Dangling pronoun," + finding.get("cost").asDouble() + ",\"Name what");
    assertThat(Run.piping(STORM, "explain").done())
        .containsPattern("Dangling pronoun \\(costs \\d+\\.\\d\\d\\): .*\n +Fix: Name what");
  }
}
