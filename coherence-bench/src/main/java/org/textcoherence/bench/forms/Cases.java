package org.textcoherence.bench.forms;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Sentence;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Checks short texts against their expected sentences, grid or entities. */
final class Cases {
  private final Pipeline pipeline;

  Cases(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  boolean holds(JsonNode example) {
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
