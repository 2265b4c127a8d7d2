package org.textcoherence.explain.html;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.textcoherence.explain.Transition;

/** The strip: a bar for each transition or, in a long text, for the weakest of each stretch. */
record StripView(ArticleView article) {
  private static final int MAX_BARS = 100;
  private static final int MAX_LABELS = 12;
  private static final double BREAK_BELOW = 0.1;
  private static final double WEAK_BELOW = 0.3;

  /** Returns the CSS class that colours a transition. */
  private static String grade(Transition transition) {
    double strength = transition.strength();
    return strength < BREAK_BELOW ? "break" : strength < WEAK_BELOW ? "weak" : "strong";
  }

  private static String describe(Transition transition) {
    return HtmlWriter.format(
        "%d \u2192 %d: %.2f", transition.from() + 1, transition.to() + 1, transition.strength());
  }

  void write() throws IOException {
    HtmlWriter html = article.html();
    List<Transition> transitions = article.explanation().transitions();
    int perBar = IntMath.divide(transitions.size(), MAX_BARS, RoundingMode.CEILING);
    List<List<Transition>> stretches = Lists.partition(transitions, perBar);
    int barsPerLabel = IntMath.divide(stretches.size(), MAX_LABELS, RoundingMode.CEILING);
    html.open("div", "class", barsPerLabel > 2 ? "strip dense" : "strip");
    for (int bar = 0; bar < stretches.size(); bar++) {
      List<Transition> stretch = stretches.get(bar);
      Transition shown = Collections.min(stretch, Comparator.comparingDouble(Transition::strength));
      String height = HtmlWriter.format("--strength:%.2f", shown.strength());
      String link = article.linkTo(shown.to());
      html.open(
          "a", "class", grade(shown), "style", height, "href", link, "title", describe(shown));
      if (barsPerLabel == 1) {
        html.element("span", (shown.from() + 1) + "\u2192" + (shown.to() + 1));
      } else if (bar % barsPerLabel == 0 && bar + barsPerLabel <= stretches.size()) {
        html.element("span", Integer.toString(stretch.get(0).from() + 1), "class", "tick");
      }
      html.close();
    }
    html.close().open("p", "class", "note");
    html.text(
        perBar == 1
            ? "Each bar shows how well a sentence follows the one before it. "
            : "Each bar shows the weakest of " + perBar + " transitions between sentences. ");
    for (String grade : List.of("strong", "weak", "break")) {
      html.element("span", grade, "class", "key " + grade);
    }
    html.close();
  }
}
