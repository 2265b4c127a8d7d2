package org.textcoherence.bench.forms;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.bench.data.DataFolder;

@Tag("data")
class ReadFormsTest {
  private final DataFolder data = DataFolder.fromProperty();

  @Test
  void noFormMovesThePercentileOfNews() {
    assertThat(ReadForms.changes(data))
        .hasSize(TextForm.values().length)
        .allSatisfy((form, change) -> assertThat(change).as(form.toString()).isLessThan(3));
  }

  @Test
  void nearlyAllCasesHold() {
    List<JsonNode> cases = data.records("../inputs/text-cases.jsonl");
    assertThat(cases).hasSizeGreaterThan(60);
    assertThat(ReadForms.failures(cases)).hasSizeLessThanOrEqualTo(5);
  }
}
