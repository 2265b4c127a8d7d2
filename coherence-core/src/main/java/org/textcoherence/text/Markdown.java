package org.textcoherence.text;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.HardLineBreak;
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
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;

/**
 * Reads Markdown as its prose: the paragraphs, also those in lists and quotations, without their
 * markup. Headings, code blocks, tables, formulas, images, HTML, footnotes and front matter are not
 * prose.
 */
final class Markdown {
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
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxOpenBlockParsers(MAX_NESTING)
          .maxInlineNesting(MAX_NESTING)
          .build();

  // It takes a key and a closing fence, so that a text that opens with a rule keeps its prose.
  private static final Pattern FRONT_MATTER =
      Pattern.compile(
          "\uFEFF?(---|\\+\\+\\+)[ \\t]*+\\R(?=#|[\\w\"-]++ ?[:=])(?s:.*?)\\R(\\1|\\.\\.\\.)[ \\t]*+(\\R|\\z)"
              + "|\uFEFF");
  private static final Pattern CHECKBOX_OR_ALERT = Pattern.compile("\\[([ xX]|![A-Z]+)](\\s+|\\z)");
  private static final Pattern LINE_BREAK_TAG = Pattern.compile("(?i)<br\\s*/?>");
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?][\"'”’)]?[*_]++\\s*+\\z");

  private final String markdown;
  private final int bodyStart;
  private final Prose prose;

  private Markdown(String markdown) {
    Matcher frontMatter = FRONT_MATTER.matcher(markdown);
    this.markdown = markdown;
    this.bodyStart = frontMatter.lookingAt() ? frontMatter.end() : 0;
    this.prose = new Prose(markdown);
  }

  /** Parses the prose, and returns a document whose offsets point into the Markdown. */
  static Document parse(String markdown, Function<String, Document> parser) {
    Prose prose = new Markdown(markdown).read();
    return prose.inSource(parser.apply(prose.text()));
  }

  private Prose read() {
    Node root;
    try {
      // After a pasted no-break space, "#" would start no heading and "-" no list.
      String body = markdown.substring(bodyStart).replace('\u00A0', ' ');
      root = COMMONMARK.parse(withShallowBrackets(body));
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(
          "The Markdown is too large to read (" + e.getMessage() + "); remove its tables", e);
    }
    addBlocks(root);
    return prose;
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

  private void addBlocks(Node parent) {
    for (Node block = parent.getFirstChild(); block != null; block = block.getNext()) {
      if (block instanceof Paragraph && isProse(block)) {
        addInlines(block);
        prose.addSpace("\n\n");
      } else if (block instanceof BlockQuote
          || block instanceof ListBlock
          || block instanceof ListItem) {
        addBlocks(block);
      }
    }
  }

  private boolean isProse(Node paragraph) {
    String source = markdown.substring(start(paragraph), end(paragraph)).strip();
    boolean formula = source.startsWith("$$") && source.endsWith("$$");
    boolean boldHeading =
        paragraph.getFirstChild() instanceof StrongEmphasis
            && paragraph.getFirstChild().getNext() == null
            && !SENTENCE_END.matcher(source).find();
    return !formula && !boldHeading;
  }

  private void addInlines(Node parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof org.commonmark.node.Text text) {
        Matcher marker = CHECKBOX_OR_ALERT.matcher(text.getLiteral());
        int skipped = node.getPrevious() == null && marker.lookingAt() ? marker.end() : 0;
        int start = Math.min(start(node) + skipped, end(node));
        prose.addText(text.getLiteral().substring(skipped), start, end(node));
      } else if (node instanceof Code code) {
        int mark = prose.length();
        prose.addCode(code.getLiteral(), start(node), end(node));
        prose.enclose(mark, start(node), end(node));
      } else if (node instanceof Delimited || node instanceof Link) {
        int mark = prose.length();
        addInlines(node);
        prose.enclose(mark, start(node), end(node));
      } else if (breaksLine(node)) {
        prose.addSpace("\n");
      }
    }
  }

  private static boolean breaksLine(Node node) {
    return node instanceof SoftLineBreak
        || node instanceof HardLineBreak
        || (node instanceof HtmlInline tag && LINE_BREAK_TAG.matcher(tag.getLiteral()).matches());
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
