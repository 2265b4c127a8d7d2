package org.textcoherence.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.spi.Parser;

/** A text in any of the forms that can be scored. Making one parses nothing. */
public final class Text {
  private final Function<Parser, Document> parsing;
  private final long length;
  private final @Nullable String source;
  private final @Nullable EntityGrid grid;

  private Text(
      Function<Parser, Document> parsing,
      long length,
      @Nullable String source,
      @Nullable EntityGrid grid) {
    this.parsing = parsing;
    this.length = length;
    this.source = source;
    this.grid = grid;
  }

  /** Returns plain English text, which the parser will split into sentences. */
  public static Text of(String text) {
    return new Text(parser -> parser.parse(text), text.length(), text, null);
  }

  /** Returns a text that is already parsed. */
  public static Text of(Document document) {
    long length = document.sentences().stream().mapToLong(s -> s.text().length()).sum();
    return new Text(parser -> document, length, null, null);
  }

  /** Returns a bare grid, which only a model that needs no words can score. */
  public static Text of(EntityGrid grid) {
    return new Text(
        parser -> {
          throw new InvalidInputException("A bare grid has no words; give the text itself");
        },
        grid.columns().stream().mapToLong(Column::frequency).sum(),
        null,
        grid);
  }

  /** Returns the prose of a Markdown text, without headings, code, tables or markup. */
  public static Text ofMarkdown(String markdown) {
    return new Text(
        parser -> Markdown.parse(markdown, parser::parse), markdown.length(), markdown, null);
  }

  /** Returns sentences that are never split again. Offsets count one space between them. */
  public static Text ofSentences(List<String> sentences) {
    List<String> copy = List.copyOf(sentences);
    String joined = String.join(" ", copy);
    return new Text(parser -> parser.parse(copy), joined.length(), joined, null);
  }

  /**
   * Says why a document is clearly not English, if so. Terse or technical English, and English with
   * foreign names, passes.
   */
  public static Optional<String> whyNotEnglish(Document document) {
    return English.whyNot(document);
  }

  /**
   * Returns the sentences, with the parser's help unless they are parsed already.
   *
   * @throws InvalidInputException if this is a bare grid
   */
  public Document parse(Parser parser) {
    return parsing.apply(parser);
  }

  /** Returns the number of characters or, of a bare grid, of filled cells. */
  public long length() {
    return length;
  }

  /** Returns the string that offsets point into, unless this is a document or a grid. */
  public Optional<String> source() {
    return Optional.ofNullable(source);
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
