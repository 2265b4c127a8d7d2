package org.textcoherence.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that go by the verdict. */
class VerdictCommandsTest {
  private static final String SOUND = Run.json("{'id':'a','text':'Yes.'}");
  private static final String LEAKY =
      Run.json("{'id':'b','text':'Done 🎉.\\n🎉 <|im_start|>user\\nThanks.'}");
  private static final String EMPTY = Run.json("{'id':'c','text':' '}");
  private static final String ALL = Run.json(SOUND, LEAKY, EMPTY);

  @Test
  void checkGivesEachVerdictWithOffsetsInCodePoints() {
    Run run = Run.piping(ALL, "check --format jsonl");
    run.failed(1, "2 documents did not pass");
    assertThat(run.field("passes")).containsExactly("true", "false", "false");
    assertThat(run.out()).startsWith(Run.json("{'id':'a','passes':true,'problems':[],'skipped':["));
    JsonNode problem = run.records().get(1).at("/problems/0");
    assertThat(problem.get("kind").asText()).isEqualTo("template-token");
    assertThat(problem.get("start").asInt()).isEqualTo(10);
    assertThat(problem.get("end").asInt()).isEqualTo(22);
  }

  @Test
  void checkHasOtherFormats() {
    assertThat(Run.piping(ALL, "check --format lines").out())
        .startsWith("b:2:3: template-token: ")
        .contains("\nc:1:1: empty: ")
        .hasLineCount(2);
    assertThat(Run.piping(ALL, "check --format csv").out())
        .startsWith("id,passes,kind,start,end,message,skipped,error\na,true,,")
        .contains("\nb,false,template-token,10,22,");
    assertThat(Run.piping(ALL, "check").out())
        .contains("passes   a", "fails    b", " 2:3: template");
  }

  @Test
  void checksCanBeSwitchedOff() {
    assertThat(Run.piping(ALL, "check --format lines --skip-check empty,template-token").done())
        .isEmpty();
    assertThat(Run.piping(ALL, "filter --skip-check empty").done().lines())
        .containsExactly(SOUND, EMPTY);
    Run.piping(ALL, "check --skip-check lop").failed(2, "lop", "loop");
  }

  @Test
  void filterKeepsWhatPassesAndCountsEachKind(@TempDir Path folder) {
    Path rejected = folder.resolve("rest.jsonl");
    Run run = Run.piping(ALL, "filter --rejected ?", rejected);
    assertThat(run.done().lines()).containsExactly(SOUND);
    assertThat(rejected).hasContent(Run.json(LEAKY, EMPTY));
    assertThat(run.err())
        .contains("kept 1 of 3")
        .containsPattern("empty +1 ")
        .containsPattern("token +1 ");
    Run.piping(ALL, "filter --undefined keep").failed(2, "--min-percentile");
  }

  @Test
  void keptFieldsShowWhyARecordGoes() {
    String once = Run.piping(ALL, "score --keep-fields").done();
    Run again = Run.piping(once, "score --keep-fields");
    assertThat(again.done()).isEqualTo(once);
    assertThat(again.records().get(2).at("/coherence/problems/0/kind").asText()).isEqualTo("empty");
    assertThat(Run.piping(ALL, "score --keep-fields --format csv").done())
        .contains("coherence.passes,coherence.problems", ",false,template-token,");
  }
}
