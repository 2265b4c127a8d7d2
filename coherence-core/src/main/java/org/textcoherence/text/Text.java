package org.textcoherence.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.language.english.LanguageCheck;
import org.textcoherence.spi.Parser;

/** A text in any of the forms that can be scored. Making one parses nothing. */
public final class Text {
  private final Function<Parser, Document> parsing;
  private final Supplier<List<Block>> blocks;
  private final long length;
  private final @Nullable String source;
  private final @Nullable EntityGrid grid;
  private final @Nullable Text context;
  private final boolean html;

  private Text(
      Function<Parser, Document> parsing,
      Supplier<List<Block>> blocks,
      long length,
      @Nullable String source,
      @Nullable EntityGrid grid,
      @Nullable Text context) {
    this(parsing, blocks, length, source, grid, context, false);
  }

  private Text(
      Function<Parser, Document> parsing,
      Supplier<List<Block>> blocks,
      long length,
      @Nullable String source,
      @Nullable EntityGrid grid,
      @Nullable Text context,
      boolean html) {
    this.parsing = parsing;
    this.blocks = blocks;
    this.length = length;
    this.source = source;
    this.grid = grid;
    this.context = context;
    this.html = html;
  }

  /**
   * Returns plain English text, which the parser will split into sentences. Marked headings, fenced
   * code, tables, formulas and page numbers are left out.
   */
  public static Text of(String text) {
    return readBy(PlainText::read, text);
  }

  /** Returns a text that is already parsed. */
  public static Text of(Document document) {
    long length = document.sentences().stream().mapToLong(s -> s.text().length()).sum();
    return new Text(parser -> document, List::of, length, null, null, null);
  }

  /** Returns a bare grid, which only a model that needs no words can score. */
  public static Text of(EntityGrid grid) {
    return new Text(
        parser -> {
          throw new InvalidInputException("A bare grid has no words; give the text itself");
        },
        List::of,
        grid.columns().stream().mapToLong(Column::frequency).sum(),
        null,
        grid,
        null);
  }

  /** Returns the prose of a Markdown text, without headings, code, tables or markup. */
  public static Text ofMarkdown(String markdown) {
    return readBy(Markdown::read, markdown);
  }

  /**
   * Returns the prose of a page or a fragment of HTML, without headings, code, tables, scripts,
   * navigation, headers, footers or footnote marks.
   */
  public static Text ofHtml(String html) {
    Text text = readBy(HtmlText::read, html);
    return new Text(text.parsing, text.blocks, text.length, html, null, null, true);
  }

  /** Returns sentences that are never split again. Offsets count one space between them. */
  public static Text ofSentences(List<String> sentences) {
    List<String> copy = List.copyOf(sentences);
    String joined = String.join(" ", copy);
    List<Block> whole =
        joined.isBlank()
            ? List.of()
            : List.of(new Block(Block.Kind.PARAGRAPH, 0, 0, joined.length(), joined));
    return new Text(parser -> parser.parse(copy), () -> whole, joined.length(), joined, null, null);
  }

  private static Text readBy(Function<String, CleanProse> reader, String source) {
    return new Text(
        parser -> reader.apply(source).parse(parser::parse),
        () -> reader.apply(source).blocks(),
        source.length(),
        source,
        null,
        null);
  }

  /**
   * Returns this text as one that follows a question or an earlier passage. The context is plain
   * text, and is not itself scored. A blank one is none.
   */
  public Text withContext(String context) {
    return new Text(
        parsing, blocks, length, source, grid, context.isBlank() ? null : of(context), html);
  }

  /** Returns what this text follows, if that was given. */
  public Optional<Text> context() {
    return Optional.ofNullable(context);
  }

  /**
   * Reads the blocks, which stand in order and never overlap. Between them is only white space, or
   * markup and what it hides. Each sentence lies within one paragraph or list item. A list of
   * sentences is one paragraph, and a parsed document or a grid has no blocks.
   */
  public List<Block> blocks() {
    return blocks.get();
  }

  /**
   * Says why a document is clearly not English, if so. Terse or technical English, and English with
   * foreign names, passes.
   */
  public static Optional<String> whyNotEnglish(Document document) {
    return LanguageCheck.whyNot(document);
  }

  /**
   * Returns the sentences, with the parser's help unless they are parsed already.
   *
   * @throws InvalidInputException if this is a bare grid
   */
  public Document parse(Parser parser) {
    return parsing.apply(parser);
  }

  /** Returns the number of characters or, of a bare grid, of filled cells, without the context. */
  public long length() {
    return length;
  }

  /** Returns the string that offsets point into, unless this is a document or a grid. */
  public Optional<String> source() {
    return Optional.ofNullable(source);
  }

  /** Returns whether the source is HTML. */
  public boolean isHtml() {
    return html;
  }

  /** Returns the grid, if this is a bare grid. */
  public Optional<EntityGrid> grid() {
    return Optional.ofNullable(grid);
  }

  @Override
  public String toString() {
    return source != null ? source : grid != null ? grid.toString() : "A parsed document";
  }
}
