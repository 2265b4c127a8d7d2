package org.textcoherence.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.textcoherence.cli.command.Run.DRAFTS;
import static org.textcoherence.cli.command.Run.HEAT_PUMP;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.score.Score;

/** The commands that use a bundled model: score, rank, explain and order. */
class ScoringCommandsTest {
  private static final String MIXED =
      Run.json(
          "{'id':'=a','text':'The dog saw a cat. The cat ran from the dog.'}",
          "{'id':'bad'",
          "{'id':'short','text':'One sentence.'}",
          "{'id':'french','text':'Le train est parti. Les gens ne sont pas dans la gare.'}");

  @Test
  void scoresAsTheLibraryDoes() throws IOException {
    Score score = Coherence.create().score(Files.readString(Path.of(HEAT_PUMP)));
    JsonNode record = Run.of("score --format jsonl ?", HEAT_PUMP).record();
    assertThat(record.get("score").asDouble()).isEqualTo(score.value());
    assertThat(record.get("sentences").asInt()).isEqualTo(6);
    assertThat(Run.of("score ?", HEAT_PUMP).done())
        .contains(String.format(Locale.ROOT, "%.4f", score.value()));
  }

  @Test
  void aBadRecordFailsAndAnUndefinedScoreDoesNot() {
    Run run = Run.piping(MIXED, "score --format jsonl");
    run.failed(1, "stdin, line 2", "1 of 4 documents failed");
    assertThat(run.field("id")).containsExactly("=a", "bad", "short", "french");
    assertThat(run.field("error").get(1)).contains("malformed JSON");
    assertThat(run.records().get(2).get("score").isNull()).isTrue();
    assertThat(run.field("reason").get(3)).contains("not English");
  }

  @ParameterizedTest
  @ValueSource(strings = {"score", "rank", "explain", "order", "segment", "grid", "features"})
  void csvHoldsNoFormula(String command) {
    assertThat(Run.piping(MIXED, command + " --format csv").out())
        .contains("\n'=a,")
        .doesNotContain("\n=");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"score", "rank", "explain", "order", "segment", "grid", "features", "parse"})
  void anEmptyDocumentIsNoFailure(String command) {
    assertThat(Run.of(command).done()).contains("stdin");
  }

  @ParameterizedTest
  @ValueSource(strings = {"score", "rank", "explain", "segment", "features"})
  void threadsChangeNothing(String command) {
    assertThat(Run.of(command + " --format jsonl --threads 4 ../samples").done())
        .isEqualTo(Run.of(command + " --format jsonl --threads 1 ../samples").done());
  }

  @Test
  void markdownIsScoredAsItsProse() {
    assertThat(Run.of("score --format jsonl ../samples/answer.md").field("sentences"))
        .containsExactly("4");
  }

  @Test
  void theLimitIsAdjustable() {
    Run.of("score --max-characters 100 ?", HEAT_PUMP)
        .failed(1, "100 characters", "--max-characters");
    Run.of("order --max-sentences 5 ?", HEAT_PUMP).failed(1, "limit is 5");
  }

  @Test
  void ranksWithinEachGroupAndKeepsTheInputOrder() {
    Run run = Run.of("rank --format jsonl ?", DRAFTS);
    assertThat(run.field("id")).isEqualTo(Run.of("score --format jsonl ?", DRAFTS).field("id"));
    for (JsonNode draft : run.records()) {
      long better =
          run.records().stream()
              .filter(other -> other.get("group").equals(draft.get("group")))
              .filter(other -> other.get("score").asDouble() > draft.get("score").asDouble())
              .count();
      assertThat(draft.get("rank").asLong()).isEqualTo(better + 1);
    }
    assertThat(Run.of("rank ?", DRAFTS).done())
        .containsPattern("(?s)bees\nrank.*   1 .*   3 .*\nlibrary\nrank");
  }

  @Test
  void explainsWithOffsetsInCodePoints() {
    String first = "The café 🎉 opened in May. ";
    String rest = "The café sells bread. Owls hunt mice.";
    JsonNode record = Run.piping(first + rest, "explain --format jsonl").record();
    JsonNode second = record.get("transitions").get(1);
    assertThat(second.get("start").asInt()).isEqualTo(first.length() - 1);
    assertThat(second.get("end").asInt()).isEqualTo(first.length() - 1 + rest.length());
    assertThat(
            record.get("contributions").findValues("value").stream()
                .mapToDouble(JsonNode::asDouble)
                .sum())
        .isCloseTo(record.get("score").asDouble(), within(1e-9));
    assertThat(record.get("findings").isArray()).isTrue();
  }

  @Test
  void allDocumentsShareOnePage() {
    assertThat(Run.piping(MIXED, "explain --format html").out())
        .containsOnlyOnce("</html>")
        .contains("french", "malformed JSON");
  }

  @Test
  void ordersAndInsertsAsTheLibraryDoes() {
    List<String> sentences =
        List.of("It then sank.", "A ship hit a rock.", "The rock tore the ship.");
    String record = Run.json("{'sentences':['" + String.join("','", sentences) + "']}");
    Coherence coherence = Coherence.create();
    assertThat(Run.piping(record, "order --format jsonl").record().get("order"))
        .extracting(JsonNode::asInt)
        .isEqualTo(coherence.order(sentences).order());
    assertThat(
            Run.piping(record, "order --format jsonl --insert ?", "Fog fell.")
                .record()
                .get("order"))
        .extracting(JsonNode::asInt)
        .isEqualTo(coherence.insert(sentences, "Fog fell.").order());
  }
}
