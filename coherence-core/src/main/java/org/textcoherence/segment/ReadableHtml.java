package org.textcoherence.segment;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.textcoherence.segment.Layout.Kind;
import org.textcoherence.segment.Layout.Part;
import org.textcoherence.text.Block;

/**
 * Writes the blocks of a page as text, with Markdown's marks for headings, list items, code and
 * tables, and remembers where in the page each character came from.
 */
final class ReadableHtml {
  private static final Pattern TAG_OR_CHARACTER =
      Pattern.compile("<[a-zA-Z/!][^<>]*+>|(&#?\\w{1,31}+;)|(\\S)");
  private static final Pattern LANGUAGE =
      Pattern.compile("\\b(?:language|lang|highlight-source)-([\\w+#-]+)");
  private static final String CONTENT = "pre, table, figure, address";
  private static final String HIDDEN =
      "[hidden], [aria-hidden=true], [role=navigation], .nav, .navbox";

  /** The most characters, such as those of a footnote mark, that are skipped to find the next. */
  private static final int LOOKAHEAD = 200;

  private final String html;
  private final StringBuilder text = new StringBuilder();
  private final IntStream.Builder origins = IntStream.builder();
  private int position;

  private ReadableHtml(String html) {
    this.html = html;
  }

  static Layout layout(String html, List<Block> blocks, List<Integer> sentences) {
    ReadableHtml page = new ReadableHtml(html);
    List<Part> parts = new ArrayList<>();
    for (Block block : blocks) {
      int start = page.text.length();
      page.add(block);
      if (page.text.length() > start) {
        Kind kind = Layout.kindOf(block);
        String content = kind == Kind.OTHER ? page.text.substring(start) : block.text();
        parts.add(new Part(kind, block.level(), start, page.text.length(), content));
        page.position = Math.max(page.position, block.end());
        page.mark("\n\n");
      }
    }
    int[] origins = page.origins.add(page.position).build().toArray();
    String text = page.text.toString().stripTrailing();
    List<Integer> starts = new ArrayList<>();
    for (int sentence : sentences) {
      int start = Search.first(text.length(), i -> origins[i] >= sentence);
      starts.add(Math.max(start, CharMatcher.whitespace().negate().indexIn(text, start)));
    }
    return new Layout(text, parts, starts, offset -> origins[offset]);
  }

  /** Returns the text of one element that is not prose, or "" if it is no content. */
  static String of(String element) {
    ReadableHtml page = new ReadableHtml(element);
    page.addElement(0, element.length());
    return page.text.toString();
  }

  private void add(Block block) {
    position = Math.max(position, block.start());
    if (Layout.kindOf(block) == Kind.OTHER) {
      addElement(block.start(), block.end());
    } else if (!block.text().isBlank()) {
      mark(block.kind() == Block.Kind.LIST_ITEM ? "- " : "");
      mark(block.level() > 0 ? "#".repeat(block.level()) + " " : "");
      copy(block.text().replaceAll("\\h+", " "), block.end());
    }
  }

  private void addElement(int start, int end) {
    Element root =
        Jsoup.parse(html.substring(start, end), "", Parser.htmlParser().setTrackPosition(true))
            .body()
            .firstElementChild();
    if (root == null || !root.is(CONTENT) || root.is(HIDDEN) || !root.hasText()) {
      return;
    }
    root.select("button, script, style").remove();
    Element listing = root.selectFirst("pre, table");
    if (listing == null) {
      copy(root.text(), end);
    } else if (listing.nameIs("pre")) {
      Matcher language = LANGUAGE.matcher(String.join(" ", root.select("*").eachAttr("class")));
      String code = listing.wholeText().stripTrailing();
      String fence = code.contains("```") ? "~~~~" : "```";
      mark(fence + (language.find() ? language.group(1) : "") + "\n");
      copy(code, end);
      mark("\n" + fence);
    } else {
      addTable(listing, start);
    }
    for (Element caption :
        listing == null ? List.<Element>of() : root.select("caption, figcaption")) {
      mark("\n" + caption.text());
    }
  }

  private void addTable(Element table, int offset) {
    boolean first = true;
    for (Element row : table.select("> tr, > * > tr")) {
      mark(first ? "" : "\n");
      position = Math.max(position, first ? 0 : offset + row.sourceRange().startPos());
      for (Element cell : row.children()) {
        mark("| ");
        copy(cell.text().replace("|", "\\|"), offset + cell.endSourceRange().endPos());
        mark(" ");
      }
      mark("|");
      if (first && (row.selectFirst("> td") == null || row.closest("thead") != null)) {
        mark("\n" + "|---".repeat(row.childrenSize()) + "|");
      }
      first = false;
    }
  }

  /** Adds characters that the page does not have. */
  private void mark(String marks) {
    text.append(marks);
    marks.chars().forEach(each -> origins.add(position));
  }

  /** Adds words, and finds each of their characters in the page up to an offset. */
  private void copy(String words, int end) {
    Matcher next = TAG_OR_CHARACTER.matcher(html);
    int limit = Math.min(html.length(), end);
    for (int codePoint : words.codePoints().toArray()) {
      String character = Character.toString(codePoint);
      int after = position;
      next.region(position, Math.max(position, limit));
      for (int i = 0; !character.isBlank() && i < LOOKAHEAD && next.find(); i++) {
        String found =
            next.group(1) == null ? next.group(2) : Parser.unescapeEntities(next.group(), false);
        if (character.equals(found)) {
          // A block's first character stands for its opening tags too.
          position =
              text.isEmpty() || text.charAt(text.length() - 1) == '\n' ? position : next.start();
          after = next.end();
          break;
        }
      }
      mark(character);
      position = after;
    }
  }
}
