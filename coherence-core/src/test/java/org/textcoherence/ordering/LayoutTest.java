package org.textcoherence.ordering;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.api.Document;
import org.textcoherence.ordering.Ordering.Unit;
import org.textcoherence.testkit.fuzz.Fuzzer;
import org.textcoherence.text.Text;
import org.textcoherence.text.Words;

class LayoutTest {
  private static final String FIRST = "Ann met Bob.";
  private static final String SECOND = "Bob met Cyd.";

  private final Coherence coherence = Toys.builder().build();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "---\ntitle: Meetings\n---\n\n%s\n\n%s",
        "\uFEFF+++\r\na = 1\r\n+++\r\n%s\r\n\r\n\r\n%s",
        "import A from 'a';\n\n<Page>\n\n%s\n\n%s\n\n</Page>",
        "%s\n\n%s\n\n````\ncode\n```",
        "<think>Hm.</think>\n\n%s\n\n<tool_call>{}</tool_call>\n\n%s"
      })
  void theFrameOfMarkdownStays(String frame) {
    assertSwapped(frame, Text::ofMarkdown, Unit.PARAGRAPH, FIRST, SECOND);
    assertSwapped(frame, Text::ofMarkdown, Unit.SENTENCE, FIRST, SECOND);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<!DOCTYPE html>\n<html><head><title>A</title></head><body><main>\n%s\n%s\n</main></body></html>",
        "<body><nav>Home</nav>%s%s<footer>Ours</footer><script>a = '<div>'</script></body>",
        "<div>Cyd met Dan.%s%s</div>",
        "<title>A</title><div><article>%s%s"
      })
  void theFrameOfAPageStays(String frame) {
    assertSwapped(
        frame, Text::ofHtml, Unit.PARAGRAPH, "<p>" + FIRST + "</p>", "<p>" + SECOND + "</p>");
    assertSwapped(
        frame,
        Text::ofHtml,
        Unit.PARAGRAPH,
        "<h2>A</h2><p>" + FIRST + "</p><pre>x</pre>",
        "<div><p>" + SECOND + "</p></div>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "## Title\n\n%s\n\n```\n<div>\n```",
        "  ## Title\n\n  %s",
        ":ref:`Bob` met Bob. %s",
        ":::note\n\n%s\n\nCyd met Dan.\n\n:::",
        "!!! note\n\n    %s\n\n    Cyd met Dan.",
        "{%% hint %%}\n%s\n{%% endhint %%}",
        "<Note kind={1}>\n  %s\n</Note>",
        "> [!NOTE]\n> %s\n>\n> Cyd met Dan."
      })
  void aParagraphMovesWithWhatBelongsToIt(String unit) {
    assertSwapped("%s\n\n%s", Text::ofMarkdown, Unit.PARAGRAPH, FIRST, unit.formatted(SECOND));
  }

  @Test
  void paragraphsNeverRunTogether() {
    Text text = Text.ofMarkdown(SECOND + "\n# Title\n" + FIRST);
    assertThat(coherence.order(text, Unit.PARAGRAPH))
        .hasToString("# Title\n" + FIRST + "\n\n" + SECOND);
  }

  @Test
  void onlySentencesMoveBySentence() {
    String frame = "# Title\n\n%s\n\n```\nx\n```\n\n| a |\n|---|\n\n- %s";
    assertSwapped(frame, Text::ofMarkdown, Unit.SENTENCE, "*Ann* met [Bob](a_b).", SECOND);
    assertThat(coherence.order(Text.ofMarkdown("> Bob met\n> Cyd.\n\n" + FIRST)))
        .hasToString("> " + FIRST + "\n\n" + SECOND);
  }

  @Test
  void theListMarksOfPlainTextStay() {
    assertSwapped("%s\n\n• %s", Text::of, Unit.SENTENCE, FIRST, SECOND);
  }

  @Test
  void sentencesThatShareMarkupStay() {
    assertSwapped(
        "%s **Eve met Fay. Dan met Eve.** %s", Text::ofMarkdown, Unit.SENTENCE, FIRST, SECOND);
    assertSwapped(
        "%s <a>Eve met Fay. Dan met Eve.</a> %s", Text::ofHtml, Unit.SENTENCE, FIRST, SECOND);
  }

  @Test
  void aNewSentenceLeavesTheRestInPlace() {
    String text = "# Title\n\nAnn met Bob.%s\n\n```\nx\n```\n\nCyd met Dan.";
    assertThat(coherence.insert(Text.ofMarkdown(text.formatted("")), SECOND))
        .hasToString(text.formatted(" " + SECOND));
  }

  @Test
  void noCharacterIsLostByParagraph() {
    Fuzzer.ofText(
            "---\na: b\n---\n# T\nBob met Cyd.\n\n:::tip\n> Eve ran.\n:::\n\n- Ann met Bob.\n\n```\nx",
            "<main><div><p>Bob met Cyd.<br><br>Eve <b>ran.</div><nav>x</nav><p>Ann met Bob.</main>")
        .run(
            source ->
                List.of(Text.of(source), Text.ofMarkdown(source), Text.ofHtml(source))
                    .forEach(text -> assertThat(marks(reversed(text))).isEqualTo(marks(source))));
  }

  private static String reversed(Text text) {
    String source = text.toString();
    Document document = text.parse(Words::parse);
    List<Span> spans = Paragraphs.of(text, document);
    Units units = Units.of(spans, source, document);
    assertThat(units.texts()).hasSize(units.size());
    return Layout.around(spans, source).withParagraphs(Lists.reverse(units.texts()));
  }

  private static int[] marks(String text) {
    return text.chars().filter(c -> !Character.isWhitespace(c)).sorted().toArray();
  }

  private void assertSwapped(
      String frame, Function<String, Text> reader, Unit unit, String first, String second) {
    assertThat(coherence.order(reader.apply(frame.formatted(second, first)), unit))
        .hasToString(frame.formatted(first, second));
  }
}
