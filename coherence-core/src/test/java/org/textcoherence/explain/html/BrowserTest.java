package org.textcoherence.explain.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.explain.Samples;
import org.textcoherence.text.Text;

@Tag("browser")
class BrowserTest {
  private static final int DESKTOP = 1200;
  private static final int PHONE = 360;
  private static final Text DRAFT =
      Text.ofMarkdown(
          """
          # The flood

          The **river** cut off the small village from the valley. The village had no bridge.

          ## The rescue

          - Boats carried bread and water to the village.
          - Boats carried bread and water to the village. The river sank again.

          ```
          %s
          ```
          """
              .formatted("wide ".repeat(100)));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void showsTheTextAndFoldsTheModelInBothSchemes(boolean dark) throws Exception {
    Map<String, String> seen =
        new Chromium(folder, DESKTOP, dark)
            .ask(
                draftPage(),
                """
                parts: all('section').filter(s => s.checkVisibility()).map(s => s.classList[1]),
                headings: all('.prose :is(h3, h4)').map(heading => heading.textContent),
                plain: new Set(all('mark').map(m => getComputedStyle(m).backgroundColor)).size,
                clicked: all('.text label, .internals > summary').map(each => each.click()).length,
                unfolded: all('.internals section').filter(s => s.checkVisibility()).map(s => s.classList[1]),
                coloured: new Set(all('mark').map(m => getComputedStyle(m).backgroundColor)).size > 2,
                lostLinks: all('a[href]').filter(a => !page.getElementById(a.hash.slice(1))).length,
                fetched: page.defaultView.performance.getEntriesByType('resource').length,
                paper: style('.text').backgroundColor,
                ink: style('.text p').color""");

    assertThat(seen)
        .containsEntry("parts", "findings,topics,text")
        .containsEntry("headings", "The flood,The rescue")
        .containsEntry("plain", "1")
        .containsEntry("unfolded", "flow,grid,contributions")
        .containsEntry("coloured", "true")
        .containsEntry("lostLinks", "0")
        .containsEntry("fetched", "0");
    assertThat(green(seen.get(dark ? "paper" : "ink"))).isLessThan(50);
    assertThat(green(seen.get(dark ? "ink" : "paper"))).isGreaterThan(220);
  }

  @ParameterizedTest
  @ValueSource(ints = {PHONE, DESKTOP})
  void aFindingStandsBesideItsSentenceOrOnAPhoneBelowIt(int width) throws Exception {
    Map<String, String> seen =
        new Chromium(folder, width, false)
            .ask(
                draftPage(),
                """
                ...(note => ({
                  beside: note.left > box('#t1s4').right && note.top < box('#t1s4').bottom,
                  below: note.top >= box('#t1s4').bottom && note.bottom <= box('#t1s5').top,
                  inside: note.right <= box('.text').right}))(box('#t1s4 ~ .repetition')),
                overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth""");

    assertThat(seen)
        .containsEntry("beside", String.valueOf(width == DESKTOP))
        .containsEntry("below", String.valueOf(width == PHONE))
        .containsEntry("inside", "true")
        .containsEntry("overflow", "0");
  }

  @Test
  void markupStaysTextEvenWithoutTheSecurityPolicy() throws Exception {
    String page =
        HtmlPage.of(Samples.HOSTILE, Samples.hostile())
            .replace("Content-Security-Policy", "Nothing");

    assertThat(
            new Chromium(folder, DESKTOP, false)
                .ask(
                    page,
                    "title: page.title, heading: all('h1')[0].textContent,"
                        + " intruders: all('script, img, [onerror]').length"))
        .isEqualTo(
            Map.of("title", "Coherence report", "heading", Samples.HOSTILE, "intruders", "0"));
  }

  @Test
  void longTextsAndLongWordsFitAPhone() throws Exception {
    StringBuilder page = new StringBuilder();
    String word = "w".repeat(500);
    HtmlPage.begin(page)
        .add("long", Samples.ofLength(1000))
        .add(word, Samples.explain("The " + word + " ran.", "The " + word + " sat."))
        .addError("broken", word)
        .end();

    assertThat(
            new Chromium(folder, PHONE, false)
                .ask(
                    page.toString(),
                    """
                    unfolded: all('details').every(each => each.open = true),
                    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
                    contentsFirst: all('nav')[0].offsetTop < all('article')[0].offsetTop"""))
        .isEqualTo(Map.of("unfolded", "true", "overflow", "0", "contentsFirst", "true"));
  }

  private static String draftPage() {
    return HtmlPage.of("flood", DRAFT, Samples.explain(DRAFT));
  }

  private static int green(String rgb) {
    return Integer.parseInt(rgb.split(", ", -1)[1]);
  }
}
