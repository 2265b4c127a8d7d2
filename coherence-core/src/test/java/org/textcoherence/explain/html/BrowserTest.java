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

@Tag("browser")
class BrowserTest {
  private static final int DESKTOP = 1200;
  private static final int PHONE = 360;
  private static final String RIVER = "The river cut off the village.";
  private static final String VILLAGE = "The village had no bridge.";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void showsEveryPartInBothSchemes(boolean dark) throws Exception {
    String page = HtmlPage.of("flood", Samples.explain(RIVER, VILLAGE, RIVER));
    Map<String, String> seen =
        new Chromium(folder, DESKTOP, dark)
            .ask(
                page,
                """
                parts: all('section').filter(s => s.offsetHeight > 40).map(s => s.classList[1]),
                second: all('.text p')[1].textContent,
                bars: all('.strip a').filter(bar => bar.offsetWidth > 100).length,
                colours: new Set(all('mark').map(m => getComputedStyle(m).backgroundColor)).size,
                lostLinks: all('a[href]').filter(a => !page.getElementById(a.hash.slice(1))).length,
                fetched: page.defaultView.performance.getEntriesByType('resource').length,
                paper: style('.text').backgroundColor,
                ink: style('.text p').color""");

    assertThat(seen)
        .containsEntry("parts", "flow,text,grid,findings,contributions")
        .containsEntry("second", VILLAGE)
        .containsEntry("bars", "2")
        .containsEntry("colours", "2")
        .containsEntry("lostLinks", "0")
        .containsEntry("fetched", "0");
    assertThat(green(seen.get(dark ? "paper" : "ink"))).isLessThan(50);
    assertThat(green(seen.get(dark ? "ink" : "paper"))).isGreaterThan(220);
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
                    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
                    contentsFirst: all('nav')[0].offsetTop < all('article')[0].offsetTop"""))
        .isEqualTo(Map.of("overflow", "0", "contentsFirst", "true"));
  }

  private static int green(String rgb) {
    return Integer.parseInt(rgb.split(", ", -1)[1]);
  }
}
