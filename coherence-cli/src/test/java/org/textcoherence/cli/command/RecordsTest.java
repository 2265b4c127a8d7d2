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

/** What becomes of a record's own fields. */
class RecordsTest {
  private static final String TEXT = "A potter loads the kiln. The kiln heats the pots.";

  @Test
  void keptFieldsStayAsTheyAreSpelt() {
    String own = Run.json("{'n':1.10,'doc':{'body': '" + TEXT + "','tags':[null]},'big':1e400");
    Run run = Run.piping(own + "}\n{oops", "score --keep-fields --text-column doc.body");

    run.failed(1, "malformed JSON");
    assertThat(run.out()).startsWith(own + ",\"coherence\":{\"score\":");
    assertThat(run.records().get(1).at("/coherence/error").asText()).contains("line 2");
    String first = run.out().lines().findFirst().orElseThrow() + "\n";
    assertThat(Run.piping(first, "score --keep-fields --text-column doc.body").done())
        .isEqualTo(first);
  }

  @Test
  void aRecordsOwnCoherenceIsNotLost() {
    Run run = Run.piping("id,text,coherence\na," + TEXT + ",-4.5", "score --keep-fields");
    JsonNode record = run.record();

    assertThat(record.get("coherence_original").asText()).isEqualTo("-4.5");
    assertThat(record.at("/coherence/sentences").asInt()).isEqualTo(2);
    assertThat(run.err()).contains("coherence_original");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'score':5,'reason':'a rater'}",
        "{'score':5,'sentences':2}",
        "{'error':1}",
        "{}"
      })
  void norIsOneThatHasOurNames(String own) {
    Run run =
        Run.piping(
            Run.json("{'text':'" + TEXT + "','coherence':" + own + "}"), "score --keep-fields");
    assertThat(run.record().get("coherence_original")).hasToString(Run.json(own));
  }

  @Test
  void norIsAColumn() {
    assertThat(
            Run.piping("id,text,coherence.score\na,A.,5", "score --keep-fields --format csv")
                .done())
        .startsWith("id,text,coherence.score_original,coherence.score,")
        .contains("\na,A.,5,");
  }

  @Test
  void halfAnEmojiStaysAsItIs() {
    String own = Run.json("{'id':'a\\ud83d','k\\ude00':'\\ud83d\\ude00 \\ud83d','text':'A.'");
    assertThat(Run.piping(own + "}", "score --keep-fields").done()).startsWith(own);
    assertThat(Run.piping(own + "}", "score --format jsonl").field("id"))
        .containsExactly("a\uD83D");
    assertThat(Run.piping(own + "}", "score --format csv").done()).contains("a\uFFFD,");
  }

  @Test
  void aTableCanStayATable() {
    assertThat(
            Run.piping("id;text;n;f\na;" + TEXT + ";-4.5;=1", "score --keep-fields --format csv")
                .done())
        .startsWith("id,text,n,f,coherence.score,coherence.percentile,")
        .contains("\na," + TEXT + ",-4.5,'=1,");
  }

  @Test
  void aUsersOwnListIsNotExtendedWithNames(@TempDir Path folder) throws IOException {
    Path own = Files.writeString(folder.resolve("users"), "ann:x:1000\n");
    Run.piping(TEXT, "features --names ?", own).failed(2, "lists no feature", "--force");
    assertThat(own).hasContent("ann:x:1000");
  }

  @Test
  void markupSaysWhatTheTextIs() {
    String record = Run.json("{'text':'<nav>Home.</nav><p>" + TEXT + "'}");
    assertThat(Run.piping(record, "score --markup html --format jsonl").record().get("score"))
        .isEqualTo(Run.piping(TEXT, "score --format jsonl").record().get("score"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "score",
        "score --format csv",
        "score --format jsonl",
        "score --keep-fields",
        "rank --format csv",
        "explain --format html",
        "order",
        "grid --format csv",
        "parse",
        "features"
      })
  void noControlCharacterOfAnIdIsPrintedRaw(String command) {
    String name = "a\\u001b[2J\u009B\u007F\\u0007b";
    Run run =
        Run.piping(
            Run.json(
                "{'id':'%s','group':'%1$s','text':'%s'}".formatted(name, TEXT),
                "{'id':'" + name + "'}"),
            command);

    assertThat(run.out()).contains("[2J");
    assertThat(run.out() + run.err()).doesNotContainPattern("[\\p{Cc}&&[^\\t\\n]]");
  }

  @Test
  void aBadPermutationFailsItsRecordOnly() {
    String record = "{'id':'%s','text':'" + TEXT + "','permutations':[%s]}";
    Run run =
        Run.piping(
            Run.json(
                record.formatted("a", "[2,1,0]"),
                record.formatted("b", "[1,0]"),
                record.formatted("c", "[1,1]")),
            "evaluate --format jsonl");

    run.failed(1, "2 of 3 documents failed", "below 2 once");
    assertThat(run.field("pairs")).containsExactly("1");
  }
}
