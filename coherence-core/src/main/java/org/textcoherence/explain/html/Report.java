package org.textcoherence.explain.html;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.score.Score;

/** Lays out the part of the page that is about one text. */
record Report(Html html, String anchor, Explanation explanation) {
  private static final int MAX_LISTED_FINDINGS = 200;
  private static final int MAX_SENTENCES_ABOVE_GRID = 20;

  static String summary(Explanation explanation) {
    Score score = explanation.score();
    return (score.isDefined() ? score.toString() : "no score")
        + " \u00b7 "
        + Html.count(explanation.findings().size(), "finding");
  }

  static String title(Finding finding) {
    String words = finding.label().replace('-', ' ');
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  String anchorOf(int sentence) {
    return anchor + "s" + (sentence + 1);
  }

  /** A bare grid has no sentences to link to. */
  String linkTo(int sentence) {
    return hasText() ? "#" + anchorOf(sentence) : "";
  }

  void write(String id) throws IOException {
    Palette palette = new Palette(explanation.analysis().grid());
    html.open("article", "id", anchor);
    writeHeader(id);
    if (!explanation.transitions().isEmpty()) {
      openCard("flow", "Flow");
      new StripView(this).write();
      html.close();
    }
    // Below a long text, nobody would find the grid.
    boolean gridFirst = explanation.analysis().document().size() > MAX_SENTENCES_ABOVE_GRID;
    if (gridFirst) {
      writeGrid(palette);
    }
    html.open("div", "class", "columns").open("div", "class", "wide");
    if (hasText()) {
      openCard("text", "Text");
      new TextView(this, palette).write();
      html.close();
    }
    if (!gridFirst) {
      writeGrid(palette);
    }
    html.close();
    writeSide();
    html.close().close();
  }

  private void writeGrid(Palette palette) throws IOException {
    if (!explanation.analysis().grid().columns().isEmpty()) {
      openCard("grid", "Entity grid");
      new GridView(this, palette).write();
      html.close();
    }
  }

  private void writeSide() throws IOException {
    html.open("div", "class", "side");
    if (hasText() && !(explanation.transitions().isEmpty() && explanation.findings().isEmpty())) {
      openCard("findings", "Findings");
      writeFindings();
      html.close();
    }
    if (!explanation.contributions().isEmpty()) {
      openCard("contributions", "What makes the score");
      new ContributionsView(html, explanation).write();
      html.close();
    }
    html.close();
  }

  private void writeHeader(String id) throws IOException {
    Score score = explanation.score();
    html.open("header").element("h1", id).open("dl");
    writeFigure("score", score.isDefined() ? Html.format("%.3f", score.value()) : "none");
    if (score.percentile().isPresent()) {
      writeFigure("percentile", Html.format("%.0f", score.percentile().getAsDouble()));
    }
    writeFigure("sentences", Html.format("%,d", score.sentences()));
    writeFigure("findings", Html.format("%,d", explanation.findings().size()));
    html.close().close();
    if (score.reason().isPresent()) {
      html.element("p", "There is no score: " + score.reason().get() + ".", "class", "notice");
    }
  }

  private void writeFigure(String name, String value) throws IOException {
    html.open("div").element("dt", name).element("dd", value).close();
  }

  private void writeFindings() throws IOException {
    List<Finding> findings = explanation.findings();
    if (findings.isEmpty()) {
      html.element("p", "No break, repetition or dangling pronoun was found.", "class", "note");
      return;
    }
    html.open("ol");
    for (Finding finding :
        findings.stream()
            .sorted(Comparator.comparingInt(Finding::sentence))
            .limit(MAX_LISTED_FINDINGS)
            .toList()) {
      html.open("li", "class", finding.kind().toString());
      html.open("a", "href", linkTo(finding.sentence()));
      html.element("b", title(finding)).element("span", finding.message()).close().close();
    }
    html.close();
    if (findings.size() > MAX_LISTED_FINDINGS) {
      String rest = Html.count(findings.size() - MAX_LISTED_FINDINGS, "more finding");
      html.element("p", "The text shows " + rest + ".", "class", "note");
    }
  }

  private void openCard(String style, String heading) throws IOException {
    html.open("section", "class", "card " + style).element("h2", heading);
  }

  private boolean hasText() {
    return explanation.analysis().document().size() > 0;
  }
}
