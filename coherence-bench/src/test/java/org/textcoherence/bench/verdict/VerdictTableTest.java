package org.textcoherence.bench.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.trust.Shares;
import org.textcoherence.text.Text;

@Tag("data")
class VerdictTableTest {
  private final DataFolder data = DataFolder.fromProperty();
  private final Coherence coherence = Coherence.create();

  @Test
  void soundTextPassesAndBrokenTextFails() {
    Map<String, Integer> floors =
        Map.of(
            "Sound answers",
            99,
            "Edited documents",
            98,
            "Kept pages",
            90,
            "Loops",
            97,
            "Cut-off answers",
            88,
            "Boilerplate",
            90,
            "Jumbles",
            95,
            "Dropped pages",
            30);
    for (VerdictTable.Row row : VerdictTable.rows(data, coherence)) {
      assertThat(
              Shares.percent(
                  row.texts().parallelStream()
                      .map(each -> coherence.check(each.text()).passes() == row.sound())))
          .as(row.title())
          .isGreaterThanOrEqualTo(floors.getOrDefault(row.title(), 95));
    }
  }

  @Test
  void theCasesOfAnswersHold() {
    Set<String> unchecked = Set.of("off-topic", "drift", "echo", "circular", "language-switch");
    for (JsonNode answer : data.records("../inputs/answers.jsonl")) {
      Text text = Text.ofMarkdown(answer.get("text").asText());
      if (!unchecked.contains(answer.get("kind").asText())) {
        assertThat(List.of(text, text.withContext(answer.get("prompt").asText())))
            .as(answer.get("id").asText())
            .allMatch(each -> coherence.check(each).passes() == answer.get("sound").asBoolean());
      }
    }
  }
}
