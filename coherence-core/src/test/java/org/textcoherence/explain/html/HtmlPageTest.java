package org.textcoherence.explain.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Samples;

class HtmlPageTest {
  @Test
  void markupStaysText() throws IOException {
    StringBuilder page = new StringBuilder();
    HtmlPage.begin(page)
        .add(Samples.HOSTILE, Samples.hostile())
        .addError(Samples.HOSTILE, Samples.HOSTILE)
        .end();

    assertThat(page).doesNotContain("<script", "<img", "\"'>").contains("&lt;script&gt;");
  }

  @Test
  void anyCharacterSurvivesAnyEncoding() {
    String page = HtmlPage.of("caf\u00e9 \uD83C\uDF0A \uD83C \u0000", Samples.ofLength(2));

    assertThat(page).contains("<h1>caf&#233; &#127754; &#65533; &#65533;</h1>");
  }

  @Test
  void needsNothingFromElsewhere() {
    assertThat(HtmlPage.of("id", Samples.ofLength(5)))
        .doesNotContainPattern("src=|url\\(|@import|<link|href=\"[^#]");
  }

  @Test
  void theGridAndTheStripDoNotGrowWithTheText() {
    String shorter = HtmlPage.of("id", Samples.ofLength(200));
    String longer = HtmlPage.of("id", Samples.ofLength(2000));

    // Each feature's contribution takes two cells.
    assertThat(count(longer, "<td") - 2 * count(longer, "class=\"bar "))
        .isEqualTo(count(shorter, "<td") - 2 * count(shorter, "class=\"bar "));
    assertThat(count(longer, "--strength:")).isEqualTo(100);
    assertThat(count(longer, " data-n=")).isEqualTo(2000);
  }

  @Test
  void saysWhyThereIsNoScore() {
    Explanation undefined = Samples.explain();

    assertThat(HtmlPage.of("id", undefined))
        .contains("There is no score: the text has no sentences")
        .doesNotContain("<section");
  }

  @Test
  void onlySeveralTextsGetAListOfContents() throws IOException {
    StringBuilder page = new StringBuilder();
    HtmlPage.begin(page).add("same", Samples.ofLength(2)).add("same", Samples.ofLength(3)).end();

    assertThat(page).contains("<nav", "href=\"#t1\"", "href=\"#t2\"");
    assertThat(HtmlPage.of("id", Samples.ofLength(2))).doesNotContain("<nav");
  }

  @Test
  void aPageWithoutTextsSaysSoAndEndsOnce() throws IOException {
    StringBuilder out = new StringBuilder();
    HtmlPage page = HtmlPage.begin(out);
    page.end();

    assertThat(out).contains("no texts");
    assertThatIllegalStateException().isThrownBy(() -> page.addError("late", "too late"));
  }

  private static long count(String page, String piece) {
    return Pattern.compile(piece, Pattern.LITERAL).matcher(page).results().count();
  }
}
