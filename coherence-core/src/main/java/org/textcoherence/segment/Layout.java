package org.textcoherence.segment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;

/**
 * The string that is cut, with the offsets of its blocks and sentences.
 *
 * @param sentences where each sentence starts
 * @param toSource turns an offset into one in the caller's text, which differs only for stripped
 *     HTML
 */
record Layout(String text, List<Part> parts, List<Integer> sentences, IntUnaryOperator toSource) {
  enum Kind {
    PROSE,
    HEADING,
    FRONT_MATTER,
    OTHER
  }

  /**
   * A block.
   *
   * @param content as {@link Block#text()}
   */
  record Part(Kind kind, int level, int start, int end, String content) {
    boolean isBody() {
      return kind == Kind.PROSE || kind == Kind.OTHER;
    }
  }

  private static final Pattern FRONT_MATTER =
      Pattern.compile("\uFEFF?\\s*+(---|\\+\\+\\+|;;;|\\{)");

  static final Pattern GRAPHEME = Pattern.compile("\\X");

  /** A parser may start a sentence inside a character, as at an accent on a space. */
  Layout {
    sentences = sentences.stream().map(start -> endOfCharacter(text, start)).toList();
  }

  private static int endOfCharacter(String text, int offset) {
    if (offset == 0 || offset >= text.length()) {
      return offset;
    }
    Matcher character = GRAPHEME.matcher(text);
    return character.find(text.offsetByCodePoints(offset, -1)) ? character.end() : offset;
  }

  static Layout of(Text text, Document document, boolean stripTags) {
    if (text.source().isEmpty()) {
      return of(document);
    }
    List<Integer> sentences = document.sentences().stream().map(Sentence::start).toList();
    if (stripTags && text.isHtml()) {
      return ReadableHtml.layout(text.source().get(), text.blocks(), sentences);
    }
    List<Part> parts =
        text.blocks().stream()
            .map(
                each -> new Part(kindOf(each), each.level(), each.start(), each.end(), each.text()))
            .toList();
    return new Layout(text.source().get(), parts, sentences, offset -> offset);
  }

  /** A parsed document has no source, so its sentences stand in a row under untitled headings. */
  private static Layout of(Document document) {
    List<Part> parts = new ArrayList<>();
    List<Integer> sentences = new ArrayList<>();
    int first = 0;
    int start = 0;
    for (int i = 0; i < document.size(); i++) {
      Sentence sentence = document.sentence(i);
      Sentence next = document.sentence(Math.min(i + 1, document.size() - 1));
      boolean headed = next.section() != sentence.section();
      sentences.add(start);
      start += sentence.text().length() + 1;
      if (headed || next.paragraph() != sentence.paragraph() || i + 1 == document.size()) {
        parts.add(new Part(Kind.PROSE, 0, first, start - 1, ""));
        first = start;
      }
      if (headed) {
        parts.add(new Part(Kind.HEADING, 1, start, start, ""));
      }
    }
    return new Layout(document.toString(), parts, sentences, offset -> offset);
  }

  static Kind kindOf(Block block) {
    return switch (block.kind()) {
      case PARAGRAPH, LIST_ITEM -> Kind.PROSE;
      case HEADING -> Kind.HEADING;
      default ->
          block.start() == 0 && FRONT_MATTER.matcher(block.text()).lookingAt()
              ? Kind.FRONT_MATTER
              : Kind.OTHER;
    };
  }

  /** Returns the index of the first sentence that starts at or after an offset. */
  int firstSentenceFrom(int offset) {
    return Search.first(sentences.size(), i -> sentences.get(i) >= offset);
  }

  /** Returns the blocks that lie at least partly in a range. */
  List<Part> partsIn(int start, int end) {
    int first = Search.first(parts.size(), i -> parts.get(i).end > start);
    int after = Search.first(parts.size(), i -> parts.get(i).start >= end);
    return parts.subList(first, Math.max(first, after));
  }
}
