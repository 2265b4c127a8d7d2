package org.textcoherence.text;

import java.util.regex.Pattern;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockParserFactory;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/**
 * Teaches commonmark callouts, components and HTML wrappers. A line that opens or closes one is a
 * block by itself, and what is indented below it is Markdown, not code.
 */
final class Callouts implements BlockParserFactory {
  private static final String ATTRIBUTES = "(?:\\h(?:[^<>\"]++|\"[^\"]*+\")*+)?+/?>";
  private static final String COMPONENT =
      "(?!PRE|SCRIPT|STYLE|T[ABDHR]+L?E?\\b)(?:[A-Z][\\w.]*+|[a-z]++-[\\w-]++)" + ATTRIBUTES;
  private static final String WRAPPER =
      "(?:article|aside|blockquote|center|details|div|main|p|section)" + ATTRIBUTES;

  /** As in MkDocs: {@code !!! note "Title"}, {@code ??? tip} and {@code === "Tab"}. */
  private static final String ADMONITION =
      "(?:!!!|\\?\\?\\?)\\+?\\h*+[A-Za-z][\\w\\h-]*+(?:\".*\")?|===[!+]?\\h++\".*\"";

  private static final Pattern MARKER =
      Pattern.compile(
          String.join(
              "|",
              ADMONITION,
              "(?:(?:%c|</?%s|</?%s|<summary>.*?</summary>)\\h*+)++"
                  .formatted(SiteTags.PLACEHOLDER, COMPONENT, WRAPPER),
              ":{3,}+.*|::(?:[a-z][\\w-]*+(?:[\\[{].*)?)?|///(?:\\h++\\w++(?:\\h*+\\|.*)?)?",
              "\\[![\\w-]++][+-]?(?:.*[^.!?])?",
              ":end_\\w++:|\\[\\[?(?i:_?toc_?)]]?|--8<--.*"));

  private static final Pattern ADMITS_BLANK_LINE =
      Pattern.compile("%s|%c.*|<%s.*".formatted(ADMONITION, SiteTags.PLACEHOLDER, COMPONENT));
  private static final Pattern OPENS_WRAPPER = Pattern.compile("<[^/].*");
  private static final int INDENT_OF_CODE = 4;
  private static final int LONGEST_MARKER = 2000;

  /** The indented blocks below a marker. */
  static final class Body extends CustomBlock {}

  private static final class Marker extends CustomBlock {
    private final String line;
    private final int lineIndex;

    Marker(String line, int lineIndex) {
      this.line = line;
      this.lineIndex = lineIndex;
    }
  }

  /** Returns whether a line, without the spaces around it, only opens or closes something. */
  static boolean isMarker(String line) {
    return line.length() <= LONGEST_MARKER
        && !line.isEmpty()
        && !Character.isLetterOrDigit(line.charAt(0))
        && MARKER.matcher(line).matches();
  }

  @Override
  public @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
    CharSequence line = state.getLine().getContent();
    int lineIndex = state.getLine().getSourceSpan().getLineIndex();
    Node container = matched.getMatchedBlockParser().getBlock();
    if (state.getIndent() >= INDENT_OF_CODE) {
      return !(container instanceof Paragraph) && opensBody(container.getLastChild(), lineIndex)
          ? BlockStart.of(new BodyParser(state.getIndent())).atIndex(state.getNextNonSpaceIndex())
          : BlockStart.none();
    } else if (line.length() > LONGEST_MARKER) {
      return BlockStart.none();
    }
    String rest = line.subSequence(state.getNextNonSpaceIndex(), line.length()).toString().strip();
    return isMarker(rest)
        ? BlockStart.of(new MarkerParser(new Marker(rest, lineIndex))).atIndex(line.length())
        : BlockStart.none();
  }

  /** After a tag of plain HTML and a blank line, indentation still means code. */
  private static boolean opensBody(@Nullable Node previous, int lineIndex) {
    return previous instanceof Marker marker
        && (ADMITS_BLANK_LINE.matcher(marker.line).matches()
            || (marker.lineIndex + 1 == lineIndex && OPENS_WRAPPER.matcher(marker.line).matches()));
  }

  private static final class MarkerParser extends AbstractBlockParser {
    private final Marker marker;

    MarkerParser(Marker marker) {
      this.marker = marker;
    }

    @Override
    public CustomBlock getBlock() {
      return marker;
    }

    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
      return BlockContinue.none();
    }
  }

  private static final class BodyParser extends AbstractBlockParser {
    private final Body body = new Body();
    private final int indent;

    BodyParser(int indent) {
      this.indent = indent;
    }

    @Override
    public CustomBlock getBlock() {
      return body;
    }

    @Override
    public boolean isContainer() {
      return true;
    }

    @Override
    public boolean canContain(org.commonmark.node.Block child) {
      return true;
    }

    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
      return state.isBlank() || state.getIndent() >= INDENT_OF_CODE
          ? BlockContinue.atColumn(state.getColumn() + Math.min(indent, state.getIndent()))
          : BlockContinue.none();
    }
  }
}
