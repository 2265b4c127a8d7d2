package org.textcoherence.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Plain text drawn from Markdown, which remembers where each character came from. */
final class Prose {
  private static final Pattern ESCAPE = Pattern.compile("\\\\\\p{Punct}|&#?\\w{1,31};");

  private final String source;
  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, Origin> origins = new TreeMap<>();
  private final Map<Integer, Integer> markupStarts = new HashMap<>();
  private final Map<Integer, Integer> markupEnds = new HashMap<>();
  private int position;

  Prose(String source) {
    this.source = source;
    origins.put(0, new Origin(0, 0, false));
  }

  String text() {
    return text.toString();
  }

  int length() {
    return text.length();
  }

  /** Adds white space that stands for a break, unless the text is at a break already. */
  void addSpace(String space) {
    while (!text.isEmpty() && !endsWith(space)) {
      add("\n", position, false);
    }
  }

  /** Adds text that the source spells in {@code [start, end)}, perhaps with escapes. */
  void addText(String literal, int start, int end) {
    position = Math.max(position, start);
    int limit = Math.max(position, end);
    if (limit - position == literal.length() && source.startsWith(literal, position)) {
      add(literal, limit, true);
      return;
    }
    Matcher escape = ESCAPE.matcher(source);
    for (int i = 0; i < literal.length(); i = literal.offsetByCodePoints(i, 1)) {
      String character = Character.toString(literal.codePointAt(i));
      if (escape.region(position, limit).lookingAt() && isDecoded(escape.group(), literal, i)) {
        add(character, escape.end(), false);
      } else {
        addAsWritten(character, limit);
      }
    }
  }

  /** Adds the content of a code span, whose source also holds backticks and line prefixes. */
  void addCode(String literal, int start, int end) {
    position = Math.max(position, start);
    int limit = Math.max(position, end);
    while (position < limit && source.charAt(position) == '`') {
      position++;
    }
    for (int i = 0; i < literal.length(); i++) {
      char c = literal.charAt(i);
      while (c != ' ' && position < limit && source.charAt(position) != c) {
        position++;
      }
      addAsWritten(String.valueOf(c), limit);
    }
  }

  /** Notes that markup at {@code [start, end)} of the source encloses the text from the mark on. */
  void enclose(int mark, int start, int end) {
    if (mark < length() && start < end) {
      markupStarts.put(mark, start);
      markupEnds.put(length(), end);
    }
  }

  /** Returns a document that was parsed from {@link #text()}, with offsets into the source. */
  Document inSource(Document parsed) {
    List<Sentence> sentences = new ArrayList<>(parsed.size());
    for (Sentence sentence : parsed.sentences()) {
      sentences.add(inSource(sentence));
    }
    return parsed.withSentences(sentences);
  }

  private Sentence inSource(Sentence sentence) {
    int start = start(sentence.start());
    int end = end(sentence.start(), sentence.end());
    start = Math.min(start, markupStarts.getOrDefault(sentence.start(), start));
    end = Math.max(end, markupEnds.getOrDefault(sentence.end(), end));
    List<Token> tokens = new ArrayList<>(sentence.size());
    for (Token token : sentence.tokens()) {
      int tokenStart = Math.min(start(token.start()), end);
      int tokenEnd = Math.min(end(token.start(), token.end()), end);
      tokens.add(token.toBuilder().offsets(tokenStart, tokenEnd).build());
    }
    return Sentence.of(source.substring(start, end), start, tokens)
        .inParagraph(sentence.paragraph())
        .withChainMarks(sentence.chainMarks());
  }

  private int start(int offset) {
    Map.Entry<Integer, Origin> entry = requireNonNull(origins.floorEntry(offset));
    Origin origin = entry.getValue();
    return origin.start + (origin.verbatim ? offset - entry.getKey() : 0);
  }

  private int end(int startOffset, int endOffset) {
    if (endOffset == startOffset) {
      return start(startOffset);
    }
    Origin origin = requireNonNull(origins.floorEntry(endOffset - 1)).getValue();
    return origin.verbatim ? start(endOffset - 1) + 1 : origin.end;
  }

  private static boolean isDecoded(String escape, String literal, int index) {
    return escape.equals("&amp;") || escape.startsWith("\\") || !literal.startsWith(escape, index);
  }

  private boolean endsWith(String suffix) {
    return length() >= suffix.length() && text.indexOf(suffix, length() - suffix.length()) >= 0;
  }

  private void addAsWritten(String character, int limit) {
    int end = position + character.length();
    add(character, Math.min(end, limit), end <= limit);
  }

  private void add(String piece, int end, boolean verbatim) {
    Map.Entry<Integer, Origin> last = origins.lastEntry();
    Origin previous = last.getValue();
    if (verbatim && previous.verbatim && previous.end == position) {
      origins.put(last.getKey(), new Origin(previous.start, end, true));
    } else {
      origins.put(length(), new Origin(position, end, verbatim));
    }
    text.append(piece);
    position = end;
  }

  /** The source of a run of text: character for character if verbatim, and else as a whole. */
  private record Origin(int start, int end, boolean verbatim) {}
}
