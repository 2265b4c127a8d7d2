package org.textcoherence.explain.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.explain.Explanation;
import org.textcoherence.text.Text;

/**
 * Writes one self-contained page for any number of texts: {@link #begin}, {@link #add} each, then
 * {@link #end}. A text is written as it is added, so that only its id stays in memory. The output
 * is ASCII, and whatever a text or an id holds stays text. Not thread-safe.
 */
public final class HtmlPage {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>Coherence report</title>
      <style>
      """;

  private final Appendable out;
  private final HtmlWriter html;
  private final List<Entry> contents = new ArrayList<>();
  private boolean ended;

  private HtmlPage(Appendable out) {
    this.out = out;
    this.html = new HtmlWriter(out);
  }

  /** Returns the whole page for a text's sentences alone, with the id as its heading. */
  public static String of(String id, Explanation explanation) {
    return of(id, Text.of(explanation.analysis().document()), explanation);
  }

  /** Returns the whole page for one text, as {@link #add(String, Text, Explanation)} shows it. */
  public static String of(String id, Text text, Explanation explanation) {
    StringBuilder page = new StringBuilder();
    try {
      begin(page).add(id, text, explanation).end();
    } catch (IOException e) {
      throw new UncheckedIOException("The style sheet in coherence-core cannot be read", e);
    }
    return page.toString();
  }

  /** Writes the start of a page. */
  public static HtmlPage begin(Appendable out) throws IOException {
    try (InputStream css = HtmlPage.class.getResourceAsStream("page.css")) {
      if (css == null) {
        throw new ConfigurationException(
            "page.css is missing. Keep the resources of coherence-core when you repackage it");
      }
      out.append(HEAD).append(new String(css.readAllBytes(), UTF_8));
    }
    out.append("</style>\n</head>\n<body>\n<main>\n");
    return new HtmlPage(out);
  }

  /** Writes the report on a text's sentences alone, in their paragraphs, under the id. */
  public HtmlPage add(String id, Explanation explanation) throws IOException {
    return add(id, Text.of(explanation.analysis().document()), explanation);
  }

  /**
   * Writes the report on a text, with its headings, lists and code, under the id.
   *
   * @throws org.textcoherence.api.InvalidInputException if the explanation is of another text
   */
  public HtmlPage add(String id, Text text, Explanation explanation) throws IOException {
    TextLayout layout = new TextLayout(text, explanation);
    String anchor = enter(id, ArticleView.summary(explanation));
    new ArticleView(html, anchor, explanation, layout, new ShownEntities(explanation.analysis()))
        .write(id);
    out.append('\n');
    return this;
  }

  /** Writes why a text could not be explained. */
  public HtmlPage addError(String id, String message) throws IOException {
    html.open("article", "id", enter(id, "failed"));
    html.open("header").element("h1", id).close();
    html.element("p", message, "class", "notice error").close();
    out.append('\n');
    return this;
  }

  /** Writes the end of the page. It neither flushes nor closes the output. */
  public void end() throws IOException {
    checkOpen();
    ended = true;
    if (contents.isEmpty()) {
      html.element("p", "There are no texts to explain.", "class", "notice");
    }
    out.append("</main>\n");
    if (contents.size() > 1) {
      writeContents();
    }
    out.append("\n</body>\n</html>\n");
  }

  /** The list is known only at the end; the style sheet moves it to the top. */
  private void writeContents() throws IOException {
    html.open("nav", "class", "card").element("h2", HtmlWriter.count(contents.size(), "text"));
    html.open("ol");
    for (Entry entry : contents) {
      html.open("li").open("a", "href", "#" + entry.anchor());
      html.element("b", entry.id()).element("span", entry.summary()).close().close();
    }
    html.close().close();
  }

  private String enter(String id, String summary) {
    checkOpen();
    String anchor = "t" + (contents.size() + 1);
    contents.add(new Entry(anchor, id, summary));
    return anchor;
  }

  private void checkOpen() {
    if (ended) {
      throw new IllegalStateException("The page has ended; begin another");
    }
  }

  private record Entry(String anchor, String id, String summary) {}
}
