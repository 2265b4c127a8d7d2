package org.textcoherence.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.text.Block.Kind;

class ChatBlocksTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<think>\nThey ask about locks.\n\n```\nUse $$ or `ticks\n</think>",
        "<think>Say `</think>` last.</think>",
        "<think></think>",
        "<Thinking> okay, locks </Thinking>",
        "<reasoning effort=\"low\">Locks.</reasoning>",
        "<seed:think>Locks.</seed:think>",
        "[THINK]Locks.[/THINK]",
        "◁think▷Locks.◁/think▷",
        "<|begin_of_thought|>\nLocks.\n<|end_of_thought|>",
        "They ask about locks.\n\n# Plan\n\nBe short.\n</think>",
        "Be short.</think>"
      })
  void reasoningIsOneBlock(String reasoning) {
    for (String gap : List.of("", " ", "\n", "\r\n\r\n")) {
      assertBlocks(
          "\n" + reasoning + gap + "A lock lifts boats.",
          "REASONING " + reasoning,
          "PARAGRAPH A lock lifts boats.");
    }
  }

  @Test
  void reasoningThatNeverEndsIsTheWholeText() {
    assertBlocks("<think>\nThey ask.\n\nSo I\n", "REASONING <think>\nThey ask.\n\nSo I");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<tool_call>\n{\"name\": \"tide\"}\n</tool_call>",
        "<tool_call> <function=tide> <parameter=port> Dover </parameter> </function> </tool_call>",
        "<function=tide>{\"port\": \"Dover\"}</function>",
        "<function_calls>\n<invoke name=\"tide\">\n\n</invoke>\n</function_calls>",
        "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>tide<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
        "[TOOL_CALLS] [{\"name\": \"tide\"}]",
        "<tool_call>{\"name\": \"ti"
      })
  void toolCallIsOneBlock(String call) {
    for (String gap : List.of(" ", "\n", "\n\n")) {
      assertBlocks(
          "I will look:" + gap + call + "\n\nhigh tide is at six.",
          "PARAGRAPH I will look:",
          "TOOL_CALL " + call,
          "PARAGRAPH high tide is at six.");
    }
  }

  @Test
  void blocksMayFollowEachOther() {
    assertBlocks(
        "<think>Look.</think><tool_call>{}</tool_call>\n<think>Six.</think>At six.",
        "REASONING <think>Look.</think>",
        "TOOL_CALL <tool_call>{}</tool_call>",
        "REASONING <think>Six.</think>",
        "PARAGRAPH At six.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The model writes <think> first and </think> last.",
        "It wraps them in <think>...</think>\n\nThen it answers.",
        "<think> opens it, and </think> closes it.",
        "<think> is a tag of some models.",
        "Cut the text at </think>\n\nThen read on.",
        "Look for the end. </think> marks it.",
        "Use `<think>` and `</think>`.",
        "So:\n\n```xml\n<think>\nHm.\n</think>\n```\n\nDone.",
        "So:\n\n~~~\nHm.\n</think>\n~~~\n\nDone.",
        "So:\n\n    <tool_call>{}</tool_call>\n\nDone.",
        "A call stands between <tool_call> and </tool_call>.",
        "[THINK](https://example.org) Is a shop."
      })
  void tagsThatAreOnlyMentionedAreNone(String source) {
    for (Text text : List.of(Text.of(source), Text.ofMarkdown(source))) {
      assertThat(text.blocks())
          .extracting(Block::kind)
          .doesNotContain(Kind.REASONING, Kind.TOOL_CALL);
    }
  }

  private static void assertBlocks(String source, String... expected) {
    for (Text text : List.of(Text.of(source), Text.ofMarkdown(source))) {
      assertThat(text.blocks())
          .map(block -> block.kind() + " " + source.substring(block.start(), block.end()))
          .containsExactly(expected);
    }
  }
}
