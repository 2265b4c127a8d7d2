package org.textcoherence.explain.html;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.textcoherence.explain.Explanation;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.html.TextLayout.Topic;
import org.textcoherence.score.Score;

/** Lays out the part of the page that is about one text. */
record ArticleView(
    HtmlWriter html,
    String anchor,
    Explanation explanation,
    TextLayout layout,
    ShownEntities entities) {
  private static final int MAX_LISTED_FINDINGS = 30;

  static String summary(Explanation explanation) {
    Score score = explanation.score();
    return (score.isDefined() ? score.toString() : "no score")
        + " \u00b7 "
        + HtmlWriter.count(explanation.findings().size(), "finding");
  }

  static String subjectOf(Topic topic) {
    return topic.entities().stream().map(ShownEntities::shortened).collect(joining(", "));
  }

  String anchorOf(int sentence) {
    return anchor + "s" + (sentence + 1);
  }

  String anchorOf(Topic topic) {
    return anchor + "topic" + topic.number();
  }

  /** A bare grid has no sentences to link to. */
  String linkTo(int sentence) {
    return hasText() ? "#" + anchorOf(sentence) : "";
  }

  void write(String id) throws IOException {
    html.open("article", "id", anchor);
    writeHeader(id);
    if (hasText() && !(explanation.transitions().isEmpty() && explanation.findings().isEmpty())) {
      html.open("div", "class", "overview");
      writeFindings();
      writeTopics();
      html.close();
    }
    if (hasText()) {
      writeText();
    }
    writeInternals();
    html.close();
  }

  private void writeHeader(String id) throws IOException {
    Score score = explanation.score();
    html.open("header").element("h1", id).open("dl");
    if (score.percentile().isPresent()) {
      writeFigure("percentile", HtmlWriter.format("%.0f", score.percentile().getAsDouble()));
    }
    writeFigure("score", score.isDefined() ? HtmlWriter.format("%.3f", score.value()) : "none");
    writeFigure("sentences", HtmlWriter.format("%,d", score.sentences()));
    writeFigure("findings", HtmlWriter.format("%,d", explanation.findings().size()));
    html.close().close();
    if (score.reason().isPresent()) {
      html.element("p", "There is no score: " + score.reason().get() + ".", "class", "notice");
    } else if (score.percentile().isPresent()) {
      String pattern =
          "It hangs together better than about %.0f%% of reference texts of its length.";
      html.element(
          "p", HtmlWriter.format(pattern, score.percentile().getAsDouble()), "class", "verdict");
    }
  }

  private void writeFigure(String name, String value) throws IOException {
    html.open("div").element("dt", name).element("dd", value).close();
  }

  private void writeFindings() throws IOException {
    List<Finding> costliest =
        explanation.findings().stream()
            .sorted(Comparator.comparingDouble(finding -> -finding.cost()))
            .limit(MAX_LISTED_FINDINGS)
            .toList();
    int rest = explanation.findings().size() - costliest.size();
    openCard("findings", costliest.size() > 1 ? "Findings, the most serious first" : "Findings");
    html.open("ol");
    for (Finding finding : costliest) {
      html.open("li", "class", finding.kind().toString());
      writeLink(
          linkTo(finding.sentence()), finding.title(), "sentence " + (finding.sentence() + 1));
      html.close();
    }
    html.close();
    if (costliest.isEmpty()) {
      html.element("p", "Nothing to fix was found.", "class", "note");
    } else if (rest > 0) {
      String more = HtmlWriter.count(rest, "more finding");
      html.element("p", "The text shows " + more + ".", "class", "note");
    }
    html.close();
  }

  private void writeTopics() throws IOException {
    List<Topic> topics = layout.topics();
    if (!topics.isEmpty()) {
      openCard("topics", "Topics");
      html.open("ol");
      for (Topic topic : topics) {
        html.open("li");
        String link = topics.size() > 1 ? "#" + anchorOf(topic) : "";
        writeLink(link, "Topic " + topic.number(), subjectOf(topic));
        html.close();
      }
      html.close().close();
    }
  }

  private void writeLink(String link, String name, String detail) throws IOException {
    html.open("a", "href", link).element("b", name).text(" ").element("span", detail).close();
  }

  private void writeText() throws IOException {
    openCard("text", "Text");
    if (entities.byFrequency().stream().anyMatch(entities::recurs)) {
      html.open("label")
          .empty("input", "type", "checkbox")
          .text(" Colour recurring entities")
          .close();
    }
    new TextView(this).write();
    html.close();
  }

  /** A bare grid has nothing else to show, so there they start unfolded. */
  private void writeInternals() throws IOException {
    boolean hasFlow = !explanation.transitions().isEmpty();
    boolean hasGrid = !entities.byFrequency().isEmpty();
    boolean hasParts = !explanation.contributions().isEmpty();
    if (!hasFlow && !hasGrid && !hasParts) {
      return;
    }
    html.open("details", "class", "internals", "open", hasText() ? "" : "open");
    html.element("summary", "How the model reads it");
    if (hasFlow) {
      openCard("flow", "Flow");
      new StripView(this).write();
      html.close();
    }
    if (hasGrid) {
      openCard("grid", "Entity grid");
      new GridView(this).write();
      html.close();
    }
    if (hasParts) {
      openCard("contributions", "What makes the score");
      new ContributionsView(html, explanation).write();
      html.close();
    }
    html.close();
  }

  private void openCard(String style, String heading) throws IOException {
    html.open("section", "class", "card " + style).element("h2", heading);
  }

  private boolean hasText() {
    return !layout.parts().isEmpty();
  }
}
