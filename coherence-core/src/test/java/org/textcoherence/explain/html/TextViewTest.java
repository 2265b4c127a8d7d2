package org.textcoherence.explain.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Samples;
import org.textcoherence.text.Text;

/** What a writer sees of a text. */
class TextViewTest {
  private static final String BOATS = "Boats carried bread and water to the village.";

  @Test
  void keepsTheLayoutAndDropsTheMarkup() {
    Element page =
        page(
            Text.ofMarkdown(
                "# A *flood*\n\nThe **river** [rose](x). It fell.\n\n```\na\n  <b>\n```"));

    assertThat(page.select(".prose > *"))
        .extracting(Element::tagName)
        .containsSubsequence("h3", "p", "details");
    assertThat(page.select("h3").text()).isEqualTo("A flood");
    assertThat(page.select(".sentence").eachText()).containsExactly("The river rose.", "It fell.");
    assertThat(page.select("pre").get(0).wholeText()).isEqualTo("```\na\n  <b>\n```\n");
  }

  @Test
  void eachItemKeepsItsMarkerInAnyMarkup() {
    List<String> expected = List.of("numbered 1", "bullet nested", "numbered 2");

    assertThat(markers(Text.ofMarkdown("1. Rivers rise\n   - at night\n2. Rivers fall")))
        .isEqualTo(expected);
    assertThat(
            markers(
                Text.ofHtml("<ol>\n <li>Rivers rise<ul><li>at night</ul>\n <li>Rivers fall</ol>")))
        .isEqualTo(expected);
    assertThat(markers(Text.of("- Rivers rise\n- Rivers fall")))
        .containsExactly("unmarked", "unmarked");
  }

  @Test
  void aFindingFollowsItsSentenceWithItsMend() {
    Text text = Text.of(BOATS + " The river sank again. " + BOATS);
    Explanation explanation = Samples.explain(text);
    Element page = Jsoup.parse(HtmlPage.of("id", text, explanation));

    assertThat(page.select(".finding")).hasSameSizeAs(explanation.findings());
    assertThat(page.select("#t1s3.faulty ~ .finding.repetition").text())
        .startsWith("Repetition Sentence 3");
    assertThat(page.select(".mend").eachText())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            explanation.findings().stream()
                .map(Finding::mend)
                .flatMap(mend -> mend.stream().map(Object::toString))
                .toList());
  }

  @Test
  void eachTopicIsListedAndLabelledButFrontMatterIsNone() {
    Element page =
        page(
            Text.ofMarkdown(
                "---\ntitle: x\n---\n# One\n\nThe river rose.\n\n# Two\n\nThe bread rose."));

    assertThat(page.select(".topics li").eachText())
        .containsExactly("Topic 1 river", "Topic 2 bread")
        .isEqualTo(page.select(".prose .topic").eachText());
    assertThat(page.select(".topic + h3").eachText()).containsExactly("One", "Two");
  }

  @Test
  void listsOnlyRealEntities() {
    String sentence = "Their river has xxviii and 12345 and ===== in it.";
    Element page = Jsoup.parse(HtmlPage.of("id", Samples.explain(sentence, sentence)));

    assertThat(page.select(".grid tbody th").eachText()).containsExactly("river");
    assertThat(page.select("mark").eachText()).containsOnly("river");
    assertThat(page.select(".topics span").eachText()).containsExactly("river");
  }

  @Test
  void headingsAndCodeStayText() {
    Text text =
        Text.of("## " + Samples.HOSTILE + "\n\nRivers rise.\n\n```\n</pre>" + Samples.HOSTILE);
    Element page = page(text);

    assertThat(page.select("script, img")).isEmpty();
    assertThat(page.select("h4").text()).isEqualTo(Samples.HOSTILE);
    assertThat(page.select("pre").text()).endsWith(Samples.HOSTILE);
  }

  @Test
  void refusesTheExplanationOfAnotherText() {
    Explanation other = Samples.explain("Rivers rise.", "Rivers fall.");

    assertThatThrownBy(() -> HtmlPage.of("id", Text.of(BOATS), other))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("another text");
  }

  private static List<String> markers(Text text) {
    return page(text).select(".prose li").stream()
        .map(item -> (item.className() + " " + item.attr("value")).strip())
        .toList();
  }

  private static Element page(Text text) {
    return Jsoup.parse(HtmlPage.of("id", text, Samples.explain(text)));
  }
}
