package org.textcoherence.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

class MarkdownTest {
  static final String ANSWER =
      """
      ---
      title: Locks
      ---
      # Canal locks

      A **lock** lifts a boat. The boat enters by the [lower gate](https://example.org/a.b).

      ```text
      open. close. fill.
      ```

      | Part | Job |
      |---|---|
      | Gate | Holds water. |

      **What follows**

      > [!NOTE]
      > The gate shuts a `chamber`.[^1] *Water* then
      > fills it.

      - [x] The boat rises ![a boat](boat.png)
      - It leaves<br>at last.

      $$
      h = v / A
      $$

      <div>No prose</div>

      [^1]: A footnote.
      """;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void keepsOnlyTheProse(String lineEnd) {
    assertThat(words("\uFEFF" + ANSWER.replace("\n", lineEnd)))
        .isEqualTo(
            "A lock lifts a boat . The boat enters by the lower gate . The gate shuts a chamber ."
                + " Water then fills it . The boat rises It leaves at last .");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void offsetsPointIntoTheMarkdown(String lineEnd) {
    String markdown = ANSWER.replace("\n", lineEnd);
    for (Sentence sentence : parse(markdown).sentences()) {
      assertThat(markdown.substring(sentence.start(), sentence.end())).isEqualTo(sentence.text());
      for (Token token : sentence.tokens()) {
        assertThat(markdown.substring(token.start(), token.end())).isEqualTo(token.form());
      }
    }
  }

  @Test
  void aSentenceIncludesTheMarkupAtItsEdges() {
    assertThat(parse("*Water* rises. **It stops.** `x` falls.").sentences())
        .extracting(Sentence::text)
        .containsExactly("*Water* rises.", "**It stops.**", "`x` falls.");
  }

  @Test
  void anEscapeIsOneCharacterThatSpansItsSource() {
    String markdown = "Caf&eacute; \\* R&amp;D &nope; &#x1D49C; end";
    List<Token> tokens = parse(markdown).sentence(0).tokens();
    assertThat(tokens)
        .extracting(Token::form)
        .containsExactly("Café", "*", "R", "&", "D", "&", "nope", ";", "𝒜", "end");
    assertThat(tokens)
        .extracting(token -> markdown.substring(token.start(), token.end()))
        .containsExactly(
            "Caf&eacute;", "\\*", "R", "&amp;", "D", "&", "nope", ";", "&#x1D49C;", "end");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It fills.\n$$\nh\n=\nv\n$$\n\nIt shuts.",
        "It fills.\n\n\\[\nh\n\\]\n\nIt $$h^2$$ shuts.",
        "---\n\nlast seen: May\n---\nIt fills. It shuts.",
        "+++\na = 1\n+++\nIt fills.\n\n12\n\nIt shuts.",
        "{\n  \"a\": 1\n}\nIt fills. It shuts."
      })
  void formulasAndFrontMatterCostNoProse(String markdown) {
    assertThat(words(markdown)).isEqualTo("It fills . It shuts .");
  }

  @Test
  void knowsItsBlocks() {
    assertThat(Text.ofMarkdown(ANSWER).blocks())
        .map(block -> block.kind() + " " + ANSWER.substring(block.start(), block.start() + 3))
        .containsExactly(
            "NOT_PROSE ---",
            "HEADING # C",
            "PARAGRAPH A *",
            "NOT_PROSE ```",
            "NOT_PROSE | P",
            "HEADING **W",
            "NOT_PROSE > [",
            "PARAGRAPH The",
            "LIST_ITEM - [",
            "LIST_ITEM - I",
            "NOT_PROSE $$\n",
            "NOT_PROSE <di",
            "NOT_PROSE [^1");
  }

  @Test
  void aNoBreakSpaceIsASpace() {
    assertThat(words(ANSWER.replace(' ', '\u00A0'))).isEqualTo(words(ANSWER));
    assertThat(words("It fills.\0")).isEqualTo("It fills .");
  }

  @Test
  void anOpeningRuleIsNotFrontMatter() {
    assertThat(words("---\nThe lock opens.\n\n---\n\nIt shuts."))
        .isEqualTo("The lock opens . It shuts .");
  }

  @ParameterizedTest
  @ValueSource(strings = {">", "- ", "1. ", "*a ", "**a ", "[", "![", "~~a ", "<a ", "[^"})
  void deepNestingIsSafe(String opening) {
    String closing = new StringBuilder(opening).reverse().toString().replace("[", "](u)");
    assertThat(words(opening.repeat(20_000) + "x" + closing.repeat(20_000) + "\n\nThe end."))
        .endsWith("The end .");
  }

  @Test
  void aTableOfMillionsOfCellsIsRefused() {
    String table = "|a".repeat(2000) + "|\n" + "|-".repeat(2000) + "|\n" + "a|\n".repeat(2000);
    assertThatThrownBy(() -> parse(table)).isInstanceOf(InvalidInputException.class);
  }

  private static Document parse(String markdown) {
    return Markdown.read(markdown).parse(Words::parse);
  }

  private static String words(String markdown) {
    return parse(markdown).sentences().stream()
        .flatMap(sentence -> sentence.tokens().stream())
        .map(Token::form)
        .collect(joining(" "));
  }
}
