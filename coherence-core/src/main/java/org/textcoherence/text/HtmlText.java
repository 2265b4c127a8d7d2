package org.textcoherence.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.Evaluator;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.QueryParser;
import org.jspecify.annotations.Nullable;
import org.textcoherence.text.Block.Kind;

/** Reads a page or a fragment of HTML as the prose that a visitor came for. */
final class HtmlText implements NodeFilter {
  private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,31}+;?");
  private static final Pattern LINE_END = Pattern.compile("[\\n\\r\\f]");
  private static final Pattern HEADING = Pattern.compile("h[1-6]");

  private static final Set<String> BLOCKS =
      Set.of(
          """
          address article aside blockquote body center dd details dialog div dl dt fieldset figure
          figcaption footer form h1 h2 h3 h4 h5 h6 header hgroup hr li main menu nav ol p pre
          section summary table td th tr ul"""
              .split("\\s"));

  private static final Evaluator NOT_PROSE =
      QueryParser.parse(
          """
          script, style, noscript, template, title, pre, figure, figcaption, summary, address, hr,
          button, select, textarea, label, svg, math, iframe, object, audio, video, canvas, rt, del,
          [role=doc-noteref], .footnote-ref, .footnote-reference, sup.reference, .headerlink,
          .admonition-title, .mw-editsection, .sr-only, .visually-hidden, .screen-reader-text,
          .twitter-tweet, :is(h1, h2, h3, h4, h5, h6) a:matchesOwn(^[#¶§]$)""");

  /** A cell this long holds paragraphs, not data. */
  private static final int LONG_CELL = 200;

  /** Raised numbers after a word may be exponents. */
  private static final Pattern NOTE_MARK = Pattern.compile("\\[.*]|[*†‡]+");

  private final String html;
  private final int base;
  private final Outline outline;
  private final Set<Element> boilerplate;
  private final Deque<Integer> inlineMarks = new ArrayDeque<>();
  private boolean open;
  private int firstTag = -1;
  private int blockStart;
  private int blockMark;
  private int items;
  private int headingLevel;
  private boolean afterBreak;
  private char lastCharacter;

  private HtmlText(String html, int base, Outline outline, Set<Element> boilerplate) {
    this.html = html;
    this.base = base;
    this.outline = outline;
    this.boilerplate = boilerplate;
  }

  static CleanProse read(String html) {
    Outline outline = new Outline(AlignedText.of(html), Map.of());
    read(html, 0, outline);
    return outline.build();
  }

  /** Reads HTML that stands at an offset in the outline's body. */
  static void read(String html, int base, Outline outline) {
    Element body = Jsoup.parse(html, "", Parser.htmlParser().setTrackPosition(true)).body();
    Article article = Article.of(body);
    HtmlText reader = new HtmlText(html, base, outline, article.boilerplate());
    reader.addTitle(article.root());
    article.root().filter(reader);
    reader.endBlock(0);
  }

  /** The title often stands above the element that holds the paragraphs. */
  private void addTitle(Element root) {
    Element frame = root.closest("article, main, [role=main], body");
    Element title =
        frame == null || root.selectFirst("h1") != null ? null : frame.selectFirst("h1");
    if (title != null && endOf(title) <= startOf(root)) {
      title.filter(this);
    }
  }

  static boolean isBlock(Element element) {
    return BLOCKS.contains(element.normalName()) || element.attr("role").equals("main");
  }

  static boolean isNeverProse(Element element) {
    return !element.nameIs("body")
        && (element.is(NOT_PROSE) || (element.nameIs("table") && holdsData(element)));
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      addText(text);
    } else if (node instanceof Element element) {
      if (depth > 0 && isLeftOut(element)) {
        leaveOut(element);
        return FilterResult.SKIP_ENTIRELY;
      } else if (isBlock(element)) {
        startBlock(element);
      } else {
        boolean inOrder = startOf(element) >= outline.words().position();
        inlineMarks.push(inOrder ? outline.words().length() : -1);
        firstTag = open || firstTag >= 0 ? firstTag : startOf(element);
        if (element.nameIs("br")) {
          breakLine(element);
        }
      }
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && isBlock(element)) {
      endBlock(endOf(element));
      items -= element.nameIs("li") ? 1 : 0;
      headingLevel = levelOf(element) > 0 ? 0 : headingLevel;
    } else if (node instanceof Element element) {
      endInline(element, inlineMarks.pop());
    }
    return FilterResult.CONTINUE;
  }

  /** Tags that are misnested, or that span several blocks, enclose nothing. */
  private void endInline(Element element, int mark) {
    if (open
        && mark >= 0
        && startOf(element) >= blockStart
        && !element.nameIs("br")
        && !element.endSourceRange().isImplicit()
        && endOf(element) > outline.words().position()) {
      outline.words().enclose(Math.max(mark, blockMark), startOf(element), endOf(element));
      outline.words().skipTo(endOf(element));
    }
  }

  private boolean isLeftOut(Element element) {
    return isNeverProse(element)
        || boilerplate.contains(element)
        || (element.nameIs("sup") && isNoteMark(element));
  }

  private boolean isNoteMark(Element raised) {
    return isLink(raised.firstElementChild())
        || isLink(raised.parent())
        || NOTE_MARK.matcher(raised.ownText()).matches()
        || (open && ".,;:!?\"”’".indexOf(lastCharacter) >= 0);
  }

  private static boolean isLink(@Nullable Element element) {
    return element != null && element.nameIs("a");
  }

  /** Mail and old pages lay out their paragraphs with tables. */
  private static boolean holdsData(Element table) {
    if (table.attr("role").equals("presentation")) {
      return false;
    }
    List<Element> cells =
        table.children().stream()
            .flatMap(part -> part.children().stream())
            .flatMap(row -> row.children().stream())
            .toList();
    boolean headed =
        table.children().is("caption, thead") || cells.stream().anyMatch(c -> c.nameIs("th"));
    return headed || cells.stream().noneMatch(cell -> holdsProse(cell, cells.size() == 1));
  }

  private static boolean holdsProse(Element cell, boolean alone) {
    return alone
        || cell.selectFirst("table, h1, h2, h3, p + p") != null
        || cell.text().length() >= LONG_CELL;
  }

  private void leaveOut(Element element) {
    if (isBlock(element)) {
      endBlock(0);
      Element title =
          element.nameIs("header") ? element.selectFirst("h1, h2, h3, h4, h5, h6") : null;
      if (title != null && element.closest("article, section") != null) {
        title.filter(this);
      } else if (startOf(element) >= 0) {
        outline.addNotProse(startOf(element), endOf(element));
      }
    }
  }

  private void startBlock(Element element) {
    if (open) {
      endBlock(0);
    }
    firstTag = firstTag >= 0 || element.nameIs("body") ? firstTag : startOf(element);
    items += element.nameIs("li") ? 1 : 0;
    headingLevel = Math.max(headingLevel, levelOf(element));
  }

  private void addText(TextNode text) {
    Range range = text.sourceRange();
    if (!range.isTracked() || (!open && text.isBlank())) {
      return;
    }
    if (!open) {
      blockStart = outline.open(firstTag >= 0 ? firstTag : base + range.startPos());
      blockMark = outline.words().length();
      open = true;
    }
    String literal = LINE_END.matcher(text.getWholeText()).replaceAll(" ");
    int end = Math.min(range.endPos(), html.length());
    outline.addText(literal, base + range.startPos(), base + end, ENTITY);
    if (!text.isBlank()) {
      afterBreak = false;
      lastCharacter = literal.charAt(literal.length() - 1);
    }
  }

  private void breakLine(Element tag) {
    if (afterBreak) {
      endBlock(0);
    } else if (open) {
      outline.words().put("\n", endOf(tag));
      afterBreak = true;
    }
  }

  private void endBlock(int end) {
    if (open && headingLevel > 0) {
      outline.closeHeading(headingLevel, end);
    } else if (open) {
      outline.close(items > 0 ? Kind.LIST_ITEM : Kind.PARAGRAPH, end);
    }
    open = false;
    afterBreak = false;
    firstTag = -1;
  }

  static int levelOf(Element element) {
    String name = element.normalName();
    return HEADING.matcher(name).matches() ? name.charAt(1) - '0' : 0;
  }

  /** Returns -1 if the parser supplied the element. */
  private int startOf(Element element) {
    Range tag = element.sourceRange();
    return tag.isTracked() && !tag.isImplicit() ? base + tag.startPos() : -1;
  }

  private int endOf(Element element) {
    int end = Math.max(element.sourceRange().endPos(), element.endSourceRange().endPos());
    return base + Math.min(end, html.length());
  }
}
