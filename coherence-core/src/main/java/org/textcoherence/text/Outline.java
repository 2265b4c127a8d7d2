package org.textcoherence.text;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.text.Block.Kind;

/**
 * Collects the blocks that the reader of any markup finds. A reader opens a block, adds its words
 * and closes it. All offsets point into the body that is being read.
 */
final class Outline {
  private static final Pattern PAGE_NUMBER =
      Pattern.compile(
          "(?i)[-–—\\[(]? ?(page |p\\. ?)?\\d{1,4}( ?(of|/) ?\\d{1,4})? ?[-–—\\])]?|\\d{1,4} ?\\| ?page");
  private static final int LONGEST_PAGE_NUMBER = 24;

  /** Every parser knows these for white space. */
  private static final CharMatcher PLAIN_SPACE = CharMatcher.anyOf(" \t\r\n");

  private final AlignedText body;
  private final Map<Integer, Kind> chatBlocks;
  private final AlignedText.Builder words;
  private final List<Block> blocks = new ArrayList<>();
  private int start;
  private int end;
  private int gapMark;
  private int mark;

  Outline(AlignedText body, Map<Integer, Kind> chatBlocks) {
    this.body = body;
    this.chatBlocks = chatBlocks;
    this.words = body.derive();
  }

  /** Starts on plain text or Markdown, whose chat blocks, formulas and tags are folded first. */
  static Outline ofLightMarkup(String source) {
    ChatBlocks chat = ChatBlocks.find(Normalization.removeColourCodes(AlignedText.of(source)));
    return new Outline(SiteTags.fold(Formulas.fold(chat.folded())), chat.kinds());
  }

  /** Returns the text to read. */
  String body() {
    return body.text();
  }

  boolean isChatBlock(int offset) {
    return !chatBlocks.isEmpty() && chatBlocks.containsKey(body.start(offset));
  }

  static boolean isPageNumber(String line) {
    return line.length() <= LONGEST_PAGE_NUMBER && PAGE_NUMBER.matcher(line).matches();
  }

  /** Returns where the words of the open block go. */
  AlignedText.Builder words() {
    return words;
  }

  /**
   * Starts a block, and returns where. White space is kept where it can be, so that clean text
   * keeps its offsets.
   */
  int open(int offset) {
    start = Math.max(offset, Math.max(end, words.position()));
    gapMark = words.length();
    String gap = body.text().substring(words.position(), start);
    if (PLAIN_SPACE.matchesAllOf(gap) && (gapMark == 0 || CharMatcher.is('\n').countIn(gap) > 1)) {
      words.copyTo(start);
    } else {
      words.put(gapMark == 0 ? "" : "\n\n", start);
    }
    mark = words.length();
    return start;
  }

  /** Adds text that the body spells in {@code [from, to)}, perhaps with escapes. */
  void addText(String literal, int from, int to, Pattern escapes) {
    words.skipTo(from);
    int limit = Math.max(words.position(), to);
    if (limit - words.position() == literal.length()) {
      words.put(literal, limit);
      return;
    }
    Matcher escape = escapes.matcher(body.text());
    for (int i = 0; i < literal.length(); i = literal.offsetByCodePoints(i, 1)) {
      String character = Character.toString(literal.codePointAt(i));
      boolean decoded =
          escape.region(words.position(), limit).lookingAt()
              && isDecoded(escape.group(), literal, i);
      words.put(
          character,
          decoded ? escape.end() : Math.min(limit, words.position() + character.length()));
    }
  }

  /** Ends the open block as a paragraph or list item, unless it turns out to have no words. */
  void close(Kind kind, int offset) {
    String text = readable();
    if (Normalization.hasWords(text) && !isPageNumber(text)) {
      add(kind, 0, offset, text);
    } else {
      words.truncate(gapMark);
      addNotProse(start, offset);
    }
  }

  /** Ends the open block as a heading, whose words are not judged. */
  void closeHeading(int level, int offset) {
    add(Kind.HEADING, level, offset, readable());
    words.truncate(gapMark);
  }

  void addNotProse(int from, int to) {
    start = Math.max(from, end);
    if (start < to) {
      Kind kind = chatBlocks.getOrDefault(body.start(start), Kind.NOT_PROSE);
      add(kind, 0, to, body.source().substring(body.start(start), body.end(to)));
    }
  }

  CleanProse build() {
    if (PLAIN_SPACE.matchesAllOf(body.text().substring(words.position()))) {
      words.copyTo(body.text().length());
    }
    return new CleanProse(Normalization.apply(words.build()), blocks);
  }

  private String readable() {
    return CharMatcher.whitespace()
        .trimFrom(Normalization.apply(AlignedText.of(words.since(mark))).text());
  }

  private void add(Kind kind, int level, int offset, String text) {
    end = Math.max(offset, Math.max(start, words.position()));
    int from = body.start(start);
    blocks.add(new Block(kind, level, from, Math.max(from, body.end(end)), text));
  }

  private static boolean isDecoded(String escape, String literal, int index) {
    return escape.equals("&amp;") || escape.startsWith("\\") || !literal.startsWith(escape, index);
  }
}
