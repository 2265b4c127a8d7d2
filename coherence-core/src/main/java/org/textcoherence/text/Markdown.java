package org.textcoherence.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.text.Block.Kind;

/**
 * Reads Markdown. Its prose is the paragraphs, also those in lists and quotations, without their
 * markup. So is what callouts, components and HTML wrappers hold. Code blocks, tables, formulas,
 * images, footnotes and front matter are not prose.
 */
final class Markdown {
  /** A paragraph that is one bold phrase is a heading, below all that are marked with "#". */
  static final int LEVEL_OF_BOLD = 6;

  /** Deeper markup is read as text, which bounds the recursion here and in commonmark. */
  private static final int MAX_NESTING = 50;

  private static final int MAX_OPEN_BRACKETS = 200;

  private static final Parser COMMONMARK =
      Parser.builder()
          .extensions(
              List.of(
                  TablesExtension.create(),
                  StrikethroughExtension.create(),
                  FootnotesExtension.create()))
          .customBlockParserFactory(new Callouts())
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxOpenBlockParsers(MAX_NESTING)
          .maxInlineNesting(MAX_NESTING)
          .build();

  private static final Pattern ESCAPE = Pattern.compile("\\\\\\p{Punct}|&#?\\w{1,31};");
  private static final Pattern CHECKBOX_OR_ALERT = Pattern.compile("\\[([ xX]|![A-Z]+)](\\s+|\\z)");
  private static final Pattern LINE_BREAK_TAG = Pattern.compile("(?i)<br\\s*/?>");
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?][\"'”’)]?[*_]++\\s*+\\z");

  private static final Pattern STOP =
      Pattern.compile("[\\p{L}\\d)`*][.!?][\"'”’)*_]*+(?:[\\s<]|\\z)");
  private static final Pattern PART_OF_TABLE_OR_PAGE =
      Pattern.compile("(?i)\\s*+</?(?:t[dhr]|tbody|thead|html|head|body|!|\\?)");

  private final String markdown;
  private final int bodyStart;
  private final Outline outline;
  private final AlignedText.Builder words;

  private Markdown(String source) {
    outline = Outline.ofLightMarkup(source);
    markdown = outline.body();
    int frontMatter = FrontMatter.end(markdown);
    bodyStart = frontMatter == 0 && markdown.startsWith("\uFEFF") ? 1 : frontMatter;
    outline.addNotProse(0, frontMatter);
    words = outline.words();
  }

  static CleanProse read(String markdown) {
    return new Markdown(markdown).read();
  }

  private CleanProse read() {
    Node root;
    try {
      // After a pasted no-break space, "#" would start no heading and "-" no list.
      String body = markdown.substring(bodyStart).replace('\u00A0', ' ').replace('\0', ' ');
      root = COMMONMARK.parse(withShallowBrackets(body));
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(
          "The Markdown is too large to read (" + e.getMessage() + "); remove its tables", e);
    }
    addBlocks(root, Kind.PARAGRAPH);
    return outline.build();
  }

  /** Each link makes commonmark visit all open brackets, so too many would cost quadratic time. */
  private static String withShallowBrackets(String body) {
    char[] chars = body.toCharArray();
    int open = 0;
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] == '[' && ++open > MAX_OPEN_BRACKETS) {
        chars[i] = '(';
      } else if (chars[i] == ']' && open > 0) {
        open--;
      } else if (body.startsWith("\n\n", i) || body.startsWith("\n\r\n", i)) {
        open = 0;
      }
    }
    return new String(chars);
  }

  private void addBlocks(Node parent, Kind kind) {
    for (Node block = parent.getFirstChild(); block != null; block = block.getNext()) {
      if ((block instanceof Paragraph && !isLabel(block)) || block instanceof Heading) {
        addWords(block, kind);
      } else if (block instanceof BlockQuote
          || block instanceof ListItem
          || block instanceof Callouts.Body) {
        addBlocks(block, kind);
      } else if (block instanceof HtmlBlock html && holdsSentence(html)) {
        HtmlText.read(withoutPrefixes(html), start(html), outline);
      } else if (block instanceof ListBlock) {
        addBlocks(block, Kind.LIST_ITEM);
      } else {
        outline.addNotProse(outerStart(block), end(block));
      }
    }
  }

  /** Words in tags that make no sentence are a caption, a menu, or code without its fence. */
  private boolean isLabel(Node paragraph) {
    return paragraph.getFirstChild() instanceof HtmlInline first
        && paragraph.getLastChild() instanceof HtmlInline
        && !LINE_BREAK_TAG.matcher(first.getLiteral()).matches()
        && !(paragraph.getParent() instanceof ListItem)
        && !STOP.matcher(markdown).region(start(paragraph), end(paragraph)).find();
  }

  private static boolean holdsSentence(HtmlBlock html) {
    return !PART_OF_TABLE_OR_PAGE.matcher(html.getLiteral()).lookingAt()
        && HtmlText.read(html.getLiteral()).blocks().stream()
            .anyMatch(block -> block.kind() != Kind.NOT_PROSE && STOP.matcher(block.text()).find());
  }

  /** Returns a block's source, with spaces for the "&gt;" of a quotation around it. */
  private String withoutPrefixes(Node block) {
    StringBuilder source = new StringBuilder();
    for (SourceSpan line : block.getSourceSpans()) {
      int from = offset(line.getInputIndex());
      source.append(" ".repeat(from - start(block) - source.length()));
      source.append(markdown, from, offset(line.getInputIndex() + line.getLength()));
    }
    return source.toString();
  }

  private void addWords(Node block, Kind kind) {
    outline.open(outerStart(block));
    addInlines(block);
    if (block instanceof Heading heading) {
      outline.closeHeading(heading.getLevel(), end(block));
    } else if (isBoldPhrase(block)) {
      outline.closeHeading(LEVEL_OF_BOLD, end(block));
    } else {
      outline.close(kind, end(block));
    }
  }

  private boolean isBoldPhrase(Node paragraph) {
    return paragraph.getFirstChild() instanceof StrongEmphasis
        && paragraph.getFirstChild().getNext() == null
        && !SENTENCE_END.matcher(markdown.substring(start(paragraph), end(paragraph))).find();
  }

  private void addInlines(Node parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      int mark = words.length();
      if (node instanceof org.commonmark.node.Text text) {
        Matcher marker = CHECKBOX_OR_ALERT.matcher(text.getLiteral());
        int skipped = node.getPrevious() == null && marker.lookingAt() ? marker.end() : 0;
        int start = Math.min(start(node) + skipped, end(node));
        outline.addText(text.getLiteral().substring(skipped), start, end(node), ESCAPE);
      } else if (node instanceof Code code) {
        addCode(code);
        words.enclose(mark, start(node), end(node));
      } else if (node instanceof Delimited || node instanceof Link) {
        addInlines(node);
        words.enclose(mark, start(node), end(node));
      } else if (breaksLine(node) && mark > 0 && !words.since(mark - 1).equals("\n")) {
        words.put("\n", words.position());
      }
    }
  }

  /** The source of a code span also holds backticks, and the prefixes of its lines. */
  private void addCode(Code code) {
    int limit = end(code);
    words.skipTo(start(code));
    while (words.position() < limit && markdown.charAt(words.position()) == '`') {
      words.skipTo(words.position() + 1);
    }
    String literal = code.getLiteral();
    for (int i = 0; i < literal.length(); i++) {
      char c = literal.charAt(i);
      while (c != ' ' && words.position() < limit && markdown.charAt(words.position()) != c) {
        words.skipTo(words.position() + 1);
      }
      words.put(String.valueOf(c), Math.min(limit, words.position() + 1));
    }
  }

  private static boolean breaksLine(Node node) {
    return node instanceof SoftLineBreak
        || node instanceof HardLineBreak
        || (node instanceof HtmlInline tag && LINE_BREAK_TAG.matcher(tag.getLiteral()).matches());
  }

  /** The bullet or "&gt;" before a block belongs to it. */
  private int outerStart(Node block) {
    Node outer = block;
    while (outer.getPrevious() == null
        && (outer.getParent() instanceof ListItem || outer.getParent() instanceof BlockQuote)) {
      outer = outer.getParent();
    }
    return start(outer);
  }

  private int start(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    return spans.isEmpty() ? 0 : offset(spans.get(0).getInputIndex());
  }

  private int end(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    if (spans.isEmpty()) {
      return 0;
    }
    SourceSpan last = spans.get(spans.size() - 1);
    return Math.max(start(node), offset(last.getInputIndex() + last.getLength()));
  }

  private int offset(int indexInBody) {
    return Math.min(bodyStart + indexInBody, markdown.length());
  }
}
