package org.textcoherence.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.cli.command.Run.DRAFTS;
import static org.textcoherence.cli.command.Run.HEAT_PUMP;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that need no model: grid, parse and features. */
class AnalysisCommandsTest {
  private static final String TEXT = "The dog chased the cat. The cat was caught by the farmer.";

  @Test
  void printsAGridInEachFormat() {
    assertThat(Run.piping(TEXT, "grid").done())
        .isEqualTo("stdin\n         1 2\n  dog    S -\n  cat    O O\n  farmer - S\n");
    assertThat(Run.piping(TEXT, "grid --format csv").done())
        .isEqualTo("id,entity,1,2\nstdin,dog,S,-\nstdin,cat,O,O\nstdin,farmer,-,S\n");
    assertThat(Run.piping(TEXT, "grid --format jsonl").record().get("entities").get(0))
        .hasToString(Run.json("{'name':'dog','roles':'S-'}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid --format brown", "parse"})
  void whatIsPrintedReadsBackTheSame(String command) {
    String printed = Run.of(command + " ?", HEAT_PUMP).done();
    assertThat(Run.piping(printed, "features --format jsonl").record().get("features"))
        .isNotEmpty()
        .isEqualTo(Run.of("features --format jsonl ?", HEAT_PUMP).record().get("features"));
  }

  @Test
  void parsePrintsUniversalDependencies() {
    assertThat(Run.piping(TEXT, "parse").done())
        .startsWith("# newdoc id = stdin\n")
        .contains(
            "# text = The dog chased the cat.\n", "\tNOUN\t", "\tnsubj:pass\t", "\tobl:agent\t");
  }

  @Test
  void chainsCanBeGivenInConllu() {
    String conllu =
        """
        1\tAnn\tAnn\tPROPN\t_\t_\t2\tnsubj\t_\tEntity=(1)
        2\tran\trun\tVERB\t_\t_\t0\troot\t_\t_

        1\tShe\tshe\tPRON\t_\t_\t2\tnsubj\t_\tEntity=(1)
        2\tfell\tfall\tVERB\t_\t_\t0\troot\t_\t_
        """;
    assertThat(Run.piping(conllu, "grid --coref given --format brown").done()).endsWith(" S S\n");
    Run.piping(TEXT, "grid --coref given").failed(1, "CHAINS");
  }

  @Test
  void flagsChooseTheFeatures() {
    JsonNode plain = features("--max-length 2 --salience 0");
    assertThat(plain)
        .hasSize(3)
        .allSatisfy(value -> assertThat(value.asDouble()).isEqualTo(1 / 3.0));
    assertThat(plain.has("grid:S-")).isTrue();
    assertThat(features("--set max-length=2 --set salience=0")).isEqualTo(plain);
    assertThat(features("--max-length 2 --salience 0 --no-syntax").has("grid:PP")).isTrue();
    assertThat(features("--max-length 2 --salience 0 --top 2")).hasSize(2);
  }

  @Test
  void aTransitionHasOneNumberWhateverTheInput() {
    Run alone = Run.of("features ?", HEAT_PUMP);
    Run afterOthers = Run.of("features ? ?", DRAFTS, HEAT_PUMP);
    assertThat(afterOthers.done()).endsWith(alone.done().substring("0 qid:1".length()));
    assertThat(alone.err() + afterOthers.err()).isEmpty();
  }

  @Test
  void ratingsAreTargetsAndGroupsAreQueries() {
    assertThat(
            Run.of("features ?", Run.RATED)
                .done()
                .lines()
                .map(line -> line.replaceAll("(qid:\\d).*", "$1")))
        .containsExactly("5 qid:1", "2 qid:1", "4.5 qid:2", "1.5 qid:2");
  }

  @Test
  void slipsInGroupsAndRatingsAreNotSilent() {
    String table = "group,rating,text\ncafé,1,A.\n cafe\u0301 ,2,B.\nCafé.,,C.";
    Run run = Run.piping(table, "features");
    assertThat(run.done()).containsSubsequence("1 qid:1", "2 qid:1", "0 qid:2");
    assertThat(run.err()).contains("'café' and 'Café.' are two groups", "no rating");
    assertThat(Run.of("features --input-format jsonl").err()).contains("no documents");
  }

  @Test
  void aNamesFileKeepsItsNumbers(@TempDir Path folder) throws IOException {
    Path names = folder.resolve("names.txt");
    Run.of("features --features graph --names ? ?", names, HEAT_PUMP).done();
    List<String> first = Files.readAllLines(names);
    Run.of("features --features grid,graph --names ? ?", names, DRAFTS).done();
    List<String> second = Files.readAllLines(names);
    assertThat(second).hasSizeGreaterThan(first.size()).doesNotHaveDuplicates();
    assertThat(second.subList(0, first.size())).isNotEmpty().isEqualTo(first);
  }

  private static JsonNode features(String flags) {
    return Run.piping(TEXT, "features --format jsonl " + flags).record().get("features");
  }
}
