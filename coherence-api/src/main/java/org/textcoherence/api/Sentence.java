package org.textcoherence.api;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sentence: its source text, its place in the caller's text, and its tokens.
 *
 * <p>The heads form a forest. There may be several roots, as when a parser gives no trees. A blank
 * sentence that the caller supplied has no tokens.
 */
public final class Sentence {
  private final String text;
  private final String plainText;
  private final int start;
  private final int paragraph;
  private final int section;
  private final List<Token> tokens;
  private final List<ChainMark> chainMarks;

  private Sentence(
      String text,
      String plainText,
      int start,
      int paragraph,
      int section,
      List<Token> tokens,
      List<ChainMark> chainMarks) {
    this.text = text;
    this.plainText = plainText;
    this.start = start;
    this.paragraph = paragraph;
    this.section = section;
    this.tokens = tokens;
    this.chainMarks = chainMarks;
  }

  /**
   * Returns a sentence in paragraph 0 and section 0.
   *
   * @param text the sentence exactly as it stands in the caller's text
   * @param start the offset of {@code text} in the caller's text
   * @throws IllegalArgumentException if a token or a head is outside the sentence, or the heads
   *     form a cycle
   */
  public static Sentence of(String text, int start, List<Token> tokens) {
    if (start < 0) {
      throw new IllegalArgumentException("A sentence cannot start at offset " + start);
    }
    Sentence sentence = new Sentence(text, text, start, 0, 0, List.copyOf(tokens), List.of());
    sentence.checkTokens();
    sentence.checkForCycles();
    return sentence;
  }

  /** Returns this sentence as part of the paragraph with the given index. */
  public Sentence inParagraph(int index) {
    if (index < 0) {
      throw new IllegalArgumentException("A paragraph's index cannot be " + index);
    }
    return new Sentence(text, plainText, start, index, section, tokens, chainMarks);
  }

  /** Returns this sentence as one that follows so many marked headings. */
  public Sentence inSection(int index) {
    if (index < 0) {
      throw new IllegalArgumentException("A section's index cannot be " + index);
    }
    return index == section
        ? this
        : new Sentence(text, plainText, start, paragraph, index, tokens, chainMarks);
  }

  /** Returns this sentence with another {@link #plainText()}. */
  public Sentence withPlainText(String words) {
    return new Sentence(
        text, words.equals(text) ? text : words, start, paragraph, section, tokens, chainMarks);
  }

  /** Returns this sentence with the given coreference marks in place of its own. */
  public Sentence withChainMarks(List<ChainMark> marks) {
    for (ChainMark mark : marks) {
      if (mark.end() > size()) {
        throw new IllegalArgumentException(mark + " ends after the " + size() + " tokens");
      }
    }
    return new Sentence(text, plainText, start, paragraph, section, tokens, List.copyOf(marks));
  }

  /** Returns this sentence with all its offsets moved, so that it starts at the given one. */
  public Sentence startingAt(int offset) {
    if (offset == start) {
      return this;
    }
    int shift = offset - start;
    List<Token> moved =
        tokens.stream()
            .map(t -> t.toBuilder().offsets(t.start() + shift, t.end() + shift).build())
            .toList();
    return of(text, offset, moved)
        .withPlainText(plainText)
        .inParagraph(paragraph)
        .inSection(section)
        .withChainMarks(chainMarks);
  }

  /** Returns the sentence exactly as it stands in the caller's text. */
  public String text() {
    return text;
  }

  /**
   * Returns the sentence as it was parsed: without markup, note marks, emoji or the hyphens of
   * typesetting. Judge this, and show {@link #text()}. In clean text the two are the same.
   */
  public String plainText() {
    return plainText;
  }

  /** Returns the offset of the first character in the caller's text. */
  public int start() {
    return start;
  }

  /** Returns the offset after the last character in the caller's text. */
  public int end() {
    return start + text.length();
  }

  /** Returns the index of the paragraph that the sentence came from. */
  public int paragraph() {
    return paragraph;
  }

  /** Returns the number of marked headings before the sentence. No score depends on it. */
  public int section() {
    return section;
  }

  /** Returns the tokens in reading order. */
  public List<Token> tokens() {
    return tokens;
  }

  /** Returns the token at the index. */
  public Token token(int index) {
    return tokens.get(index);
  }

  /** Returns the number of tokens. */
  public int size() {
    return tokens.size();
  }

  /** Returns the mentions that came with the sentence; see {@link Layer#CHAINS}. */
  public List<ChainMark> chainMarks() {
    return chainMarks;
  }

  private void checkTokens() {
    for (Token token : tokens) {
      if (token.head() < Token.ROOT || token.head() >= size()) {
        throw new IllegalArgumentException(
            "The head "
                + token.head()
                + " of '"
                + token.form()
                + "' is outside its sentence of "
                + size()
                + " tokens");
      }
      if (token.start() < start || token.end() > end()) {
        throw new IllegalArgumentException(
            "The offsets ["
                + token.start()
                + ", "
                + token.end()
                + ") of '"
                + token.form()
                + "' are outside its sentence at ["
                + start
                + ", "
                + end()
                + ")");
      }
    }
  }

  private void checkForCycles() {
    int[] walkThatVisited = new int[size()];
    for (int walk = 1; walk <= size(); walk++) {
      int index = walk - 1;
      while (index != Token.ROOT && walkThatVisited[index] == 0) {
        walkThatVisited[index] = walk;
        index = token(index).head();
      }
      if (index != Token.ROOT && walkThatVisited[index] == walk) {
        throw new IllegalArgumentException(
            "The heads form a cycle through '" + token(index).form() + "'");
      }
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sentence that
        && start == that.start
        && paragraph == that.paragraph
        && section == that.section
        && text.equals(that.text)
        && plainText.equals(that.plainText)
        && tokens.equals(that.tokens)
        && chainMarks.equals(that.chainMarks);
  }

  @Override
  public int hashCode() {
    return Objects.hash(text, start);
  }

  @Override
  public String toString() {
    return text;
  }
}
