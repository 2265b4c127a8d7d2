package org.textcoherence.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderCommandTest {
  private static final List<String> PARAGRAPHS =
      List.of(
          "Finally, the *crew* swam  to the shore. They all lived.",
          "## The rock\n\nThe rock tore the hull 🎉. Water poured in:\n\n- It filled the hold.\n\n```\nx =\t1\n```",
          "A ship left the harbour\nat dawn. It soon hit a rock.");
  private static final String DRAFT = String.join("\n\n", PARAGRAPHS) + "\n";

  @Test
  void paragraphsMoveWithAllTheirCharacters() {
    String flags = "order --input-format md --unit paragraph --format ";
    JsonNode record = Run.piping(DRAFT, flags + "jsonl").record();
    List<Integer> order = record.get("order").valueStream().map(JsonNode::asInt).toList();
    String expected = order.stream().map(PARAGRAPHS::get).collect(joining("\n\n"));

    assertThat(order).containsExactlyInAnyOrder(0, 1, 2);
    assertThat(record.get("text").asText()).isEqualTo(expected);
    assertThat(Run.piping(DRAFT, flags + "text")).isEqualTo(new Run(0, expected + "\n", ""));
  }

  @Test
  void bySentenceNothingIsLeftOut() {
    Run run = Run.piping(DRAFT, "order --input-format md --format text");

    assertThat(run.done())
        .hasSameSizeAs(DRAFT)
        .contains("the *crew* swam  to", "\n\n## The rock\n\n", "\n\n```\nx =\t1\n```\n\n");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void aTextWithoutSentencesIsPrintedAsItIs() {
    String code = "# Title\n\n```\nx = 1\n```\n";

    assertThat(Run.piping(code, "order --unit paragraph --format text").done()).isEqualTo(code);
  }

  @Test
  void tooManyParagraphsAreRefusedWithTheLimit() {
    Run run = Run.piping("Rain fell.\n\n".repeat(201), "order --unit paragraph --format text");

    run.failed(1, "201 paragraphs", "limit is 200");
    assertThat(run.out()).isEmpty();
  }
}
