package org.textcoherence.ordering;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.text.Block;
import org.textcoherence.text.Block.Kind;
import org.textcoherence.text.Text;

/**
 * Finds the parts of a text that can change places. A heading goes with the paragraph after it, and
 * a list, code or a table with the one before. A callout or a quotation is never taken apart. The
 * frame stays: what comes before the first heading or paragraph, the elements that hold paragraphs,
 * a page's menus, a chat model's blocks and an open fence.
 */
final class Paragraphs {
  private static final Pattern CONTAINER =
      Pattern.compile("html|body|main|article|section|div|center|font|form|table|tbody|tr|td");
  private static final Pattern AROUND_ARTICLE =
      Pattern.compile("(?i)<(?:nav|header|footer|aside|script|dialog|form|div|section)\\b");
  private static final Pattern ILLUSTRATION = Pattern.compile("(?i)<(?:pre|table|figure|img)\\b");
  private static final Pattern CODE = Pattern.compile("\\s*+(?:```|~~~)|    |\\t");
  private static final Pattern FENCE = Pattern.compile("\\s*+(`{3,}+|~{3,}+)");
  private static final Pattern QUOTATION_OR_ADMONITION =
      Pattern.compile(
          "(?m)^(?:>.*+(?:\\R>.*+)*+"
              + "|(?:!!!|\\?\\?\\?|===)\\+? .*+(?:\\R(?:\\h*+\\R)*+(?: {4}|\\t)?+(?<=[ \\t]).*+)*+)");
  private static final Pattern BREAK_AT_END = Pattern.compile("(?i)<br\\h?/?>\\z");

  private final String source;
  private final List<Block> blocks;
  private final boolean html;
  private final NavigableSet<Integer> sentenceStarts = new TreeSet<>();
  private final RangeSet<Integer> frame = TreeRangeSet.create();
  private final RangeSet<Integer> wholes = TreeRangeSet.create();

  private Paragraphs(Text text, Document document) {
    this.source = text.source().orElseThrow();
    this.blocks = text.blocks();
    this.html = text.isHtml();
    document.sentences().forEach(sentence -> sentenceStarts.add(sentence.start()));
  }

  /** Returns spans that hold all the sentences between them, and one or more each. */
  static List<Span> of(Text text, Document document) {
    if (document.size() == 0) {
      return List.of();
    }
    Paragraphs paragraphs = new Paragraphs(text, document);
    paragraphs.addElements(Tags.in(paragraphs.source, paragraphs.markup(document)));
    paragraphs.addBlocks();
    return paragraphs.spans();
  }

  /** Returns what lies outside sentences and code. */
  private List<Span> markup(Document document) {
    RangeSet<Integer> markup = TreeRangeSet.create(List.of(Range.closedOpen(0, source.length())));
    for (Sentence sentence : document.sentences()) {
      markup.remove(Range.closedOpen(sentence.start(), sentence.end()));
    }
    blocks.stream()
        .filter(block -> block.kind() == Kind.NOT_PROSE && CODE.matcher(block.text()).lookingAt())
        .forEach(code -> markup.remove(Range.closedOpen(code.start(), code.end())));
    return markup.asRanges().stream()
        .map(range -> new Span(range.lowerEndpoint(), range.upperEndpoint()))
        .toList();
  }

  private void addElements(List<Tags.Element> elements) {
    NavigableSet<Integer> paragraphEnds = new TreeSet<>();
    blocks.stream()
        .filter(b -> b.kind() == Kind.PARAGRAPH)
        .forEach(b -> paragraphEnds.add(b.end()));
    for (Tags.Element element : elements) {
      int start = element.opening().start();
      int end = element.closing().end();
      boolean container = CONTAINER.matcher(element.name()).matches();
      boolean several =
          paragraphEnds.subSet(start, false, end, true).stream().skip(1).iterator().hasNext();
      boolean holdsAll = start <= sentenceStarts.first() && sentenceStarts.last() < end;
      if (element.isPaired() ? holdsAll || (container && several) : container) {
        frame.add(Range.closedOpen(start, element.opening().end()));
        frame.add(Range.closedOpen(element.closing().start(), end));
      } else if (element.isPaired()) {
        wholes.add(Range.open(start, end));
      }
    }
    for (Matcher whole = QUOTATION_OR_ADMONITION.matcher(source); !html && whole.find(); ) {
      wholes.add(Range.open(whole.start(), whole.end()));
    }
  }

  private void addBlocks() {
    Block first =
        blocks.stream()
            .filter(b -> isProse(b) || b.kind() == Kind.HEADING)
            .findFirst()
            .orElseThrow();
    frame.add(Range.closedOpen(0, outerStart(first)));
    for (Block block : blocks) {
      if (stays(block) && !wholes.contains(block.start())) {
        frame.add(Range.closedOpen(block.start(), block.end()));
      }
    }
    frame.removeAll(wholes);
  }

  private boolean stays(Block block) {
    if (block.kind() != Kind.NOT_PROSE) {
      return block.kind() == Kind.REASONING || block.kind() == Kind.TOOL_CALL;
    }
    String text = block.text().stripTrailing();
    Matcher fence = FENCE.matcher(text);
    return fence.lookingAt()
        ? !text.substring(fence.end()).endsWith(fence.group(1))
        : (text.startsWith("<!--") && !text.contains("-->"))
            || (AROUND_ARTICLE.matcher(text).lookingAt()
                && text.contains("</")
                && !ILLUSTRATION.matcher(text).find());
  }

  private List<Span> spans() {
    RangeSet<Integer> movable =
        frame.complement().subRangeSet(Range.closedOpen(0, source.length()));
    NavigableSet<Integer> starts = starts();
    List<Span> spans = new ArrayList<>();
    for (Range<Integer> range : movable.asRanges()) {
      int start = range.lowerEndpoint();
      for (int next : starts.subSet(start, false, range.upperEndpoint(), false)) {
        add(start, next, spans);
        start = next;
      }
      add(start, range.upperEndpoint(), spans);
    }
    return spans;
  }

  private NavigableSet<Integer> starts() {
    NavigableSet<Integer> starts = new TreeSet<>();
    int heading = -1;
    for (Block block : blocks) {
      if (block.kind() == Kind.HEADING && heading < 0) {
        heading = outerStart(block);
      } else if (isProse(block)) {
        if (heading >= 0 || (block.kind() == Kind.PARAGRAPH && standsAlone(block))) {
          starts.add(heading >= 0 ? heading : outerStart(block));
        }
        heading = -1;
      }
    }
    return starts;
  }

  /** In HTML, text that no tag parts from what is before it would run into any other. */
  private boolean standsAlone(Block paragraph) {
    int start = paragraph.start();
    return !html
        || source.charAt(start) == '<'
        || BREAK_AT_END.matcher(source.substring(Math.max(0, start - 20), start).strip()).find();
  }

  private int outerStart(Block block) {
    Range<Integer> whole = wholes.rangeContaining(block.start());
    return whole == null ? block.start() : whole.lowerEndpoint();
  }

  /** Adds a span with its indentation and no other space around it, unless it has no sentence. */
  private void add(int from, int to, List<Span> spans) {
    if (sentenceStarts.subSet(from, to).isEmpty()) {
      return;
    }
    int start = from;
    while (Character.isWhitespace(source.charAt(start))) {
      start++;
    }
    int line = start;
    while (line > 0 && (source.charAt(line - 1) == ' ' || source.charAt(line - 1) == '\t')) {
      line--;
    }
    start = line == 0 || source.charAt(line - 1) == '\n' ? line : start;
    int end = to;
    Matcher lineBreak = BREAK_AT_END.matcher(source);
    while (true) {
      if (Character.isWhitespace(source.charAt(end - 1))) {
        end--;
      } else if (lineBreak.region(Math.max(start, end - "<br />".length()), end).find()) {
        end = lineBreak.start();
      } else {
        break;
      }
    }
    spans.add(new Span(start, end));
  }

  private static boolean isProse(Block block) {
    return block.kind() == Kind.PARAGRAPH || block.kind() == Kind.LIST_ITEM;
  }
}
