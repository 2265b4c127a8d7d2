package org.textcoherence.bench.parser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Checks short texts against their expected sentences, grid or entities. */
@Tag("data")
class TextCasesTest {
  private final Pipeline pipeline = Pipeline.builder().coreference("rules").build();

  @Test
  void nearlyAllCasesHold() {
    List<JsonNode> cases = DataFolder.fromProperty().records("../inputs/text-cases.jsonl");

    assertThat(cases).hasSizeGreaterThan(60);
    assertThat(cases).filteredOn(each -> !holds(each)).hasSizeLessThanOrEqualTo(5);
  }

  private boolean holds(JsonNode example) {
    Analysis analysis = analyze(example.get("text"));
    if (example.has("same_as")) {
      return analysis.grid().equals(analyze(example.get("same_as")).grid());
    }
    if (example.has("same_entity")) {
      return example.get("same_entity").valueStream().allMatch(pair -> isOneEntity(pair, analysis));
    }
    List<String> expected =
        strings(example.get("sentences")).stream().filter(s -> !s.matches("(##|==) .*")).toList();
    return analysis.document().sentences().stream().map(Sentence::text).toList().equals(expected);
  }

  private static boolean isOneEntity(JsonNode heads, Analysis analysis) {
    return analysis.entities().stream()
        .map(
            entity ->
                entity.mentions().stream().map(m -> analysis.document().head(m).form()).toList())
        .anyMatch(forms -> forms.containsAll(strings(heads)));
  }

  private Analysis analyze(JsonNode text) {
    return pipeline.analyze(Text.of(text.asText()));
  }

  private static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }
}
