package org.textcoherence.explain.html;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.textcoherence.explain.html.ListMarkers.Marker;
import org.textcoherence.explain.html.TextLayout.Part;
import org.textcoherence.explain.html.TextLayout.Topic;
import org.textcoherence.text.Block;

/** The text with its headings, paragraphs and lists, and a label where each topic starts. */
final class TextView {
  private static final int MAX_UNFOLDED_LINES = 12;

  /** The id is the page's first level of heading, and the titles of the cards its second. */
  private static final int LEVELS_ABOVE = 2;

  private static final int LOWEST_LEVEL = 6;

  private final ArticleView article;
  private final HtmlWriter html;
  private final TextLayout layout;
  private final SentenceView sentences;
  private final Deque<Topic> topicsAhead = new ArrayDeque<>();

  TextView(ArticleView article) {
    this.article = article;
    this.html = article.html();
    this.layout = article.layout();
    this.sentences = new SentenceView(article);
    if (layout.topics().size() > 1) {
      topicsAhead.addAll(layout.topics());
    }
  }

  void write() throws IOException {
    List<Part> parts = layout.parts();
    html.open("div", "class", "prose");
    for (int i = 0; i < parts.size(); ) {
      Part part = parts.get(i);
      writeTopicsUpTo(part.position(), "topic opens");
      int end = i + 1;
      while (end < parts.size() && continuesList(part, parts.get(end))) {
        end++;
      }
      switch (part.kind()) {
        case HEADING -> writeHeading(part);
        case PARAGRAPH -> writeProse(part, "p");
        case LIST_ITEM -> writeList(parts.subList(i, end));
        case NOT_PROSE, REASONING, TOOL_CALL -> writeUnjudged(part);
      }
      i = end;
    }
    html.close();
  }

  private void writeHeading(Part heading) throws IOException {
    html.element("h" + Math.min(LOWEST_LEVEL, heading.level() + LEVELS_ABOVE), heading.text());
  }

  private static boolean continuesList(Part first, Part next) {
    return first.kind() == Block.Kind.LIST_ITEM && next.kind() == Block.Kind.LIST_ITEM;
  }

  private void writeList(List<Part> items) throws IOException {
    ListMarkers reader = new ListMarkers(layout, items.get(0));
    List<Marker> markers = items.stream().map(reader::next).toList();
    html.open(markers.get(0).number().isEmpty() ? "ul" : "ol");
    for (int i = 0; i < items.size(); i++) {
      Marker marker = markers.get(i);
      writeProse(items.get(i), "li", "class", marker.style(), "value", marker.number());
    }
    html.close();
  }

  private void writeProse(Part part, String tag, String... attributes) throws IOException {
    html.open(tag, attributes);
    if (part.first() == part.end()) {
      html.text(part.text());
    }
    for (int sentence = part.first(); sentence < part.end(); sentence++) {
      html.text(sentence > part.first() ? " " : "");
      writeTopicsUpTo(layout.positionOf(sentence), "topic");
      sentences.write(sentence);
    }
    html.close();
  }

  /** A web page's navigation and scripts would bury its text, so raw HTML starts folded. */
  private void writeUnjudged(Part part) throws IOException {
    List<String> lines = part.text().lines().toList();
    boolean folded = lines.size() > MAX_UNFOLDED_LINES || part.text().strip().startsWith("<");
    html.open("details", "class", "unjudged", "open", folded ? "" : "open");
    html.element("summary", "Not judged: " + HtmlWriter.count(lines.size(), "line"));
    html.open("pre").lines(lines).close().close();
  }

  private void writeTopicsUpTo(int position, String style) throws IOException {
    while (!topicsAhead.isEmpty() && topicsAhead.getFirst().position() <= position) {
      Topic topic = topicsAhead.removeFirst();
      html.open("span", "class", style, "id", article.anchorOf(topic));
      html.element("b", "Topic " + topic.number()).text(" " + ArticleView.subjectOf(topic)).close();
    }
  }
}
