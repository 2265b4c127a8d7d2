package org.textcoherence.conllu;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.textcoherence.api.ChainMark;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;
import org.textcoherence.lines.NumberedLines;

/**
 * Reads {@code Entity=}: {@code (7} opens a mention of chain 7, {@code 7)} closes one, and {@code
 * (7)} does both. An opening bracket may go on with {@code -} and the further fields that {@code #
 * global.Entity} names.
 */
final class MentionBrackets {
  private static final Pattern BRACKET = Pattern.compile("(\\()?+([^()]++)(\\))?+");
  private static final Pattern PART = Pattern.compile("\\[(\\d{1,9})/\\d{1,9}]$");
  private static final Splitter DASHES = Splitter.on('-');

  private final NumberedLines lines;
  private final MemoryBudget budget;
  private final Map<String, Deque<Span>> open = new LinkedHashMap<>();
  private final List<Span> inSentence = new ArrayList<>();
  private boolean present;
  private int idField;
  private int headField = -1;

  private static final class Span {
    final String id;
    final int start;
    final int headPosition;
    final long line;
    int end = Integer.MAX_VALUE;

    Span(String id, int start, int headPosition, long line) {
      this.id = id;
      this.start = start;
      this.headPosition = headPosition;
      this.line = line;
    }
  }

  MentionBrackets(NumberedLines lines, MemoryBudget budget) {
    this.lines = lines;
    this.budget = budget;
  }

  /** Returns whether the document declares or has coreference. */
  boolean arePresent() {
    return present;
  }

  void declare(String fields) {
    present = true;
    Iterable<String> names = DASHES.split(fields);
    idField = Math.max(0, Iterables.indexOf(names, n -> "eid".equals(n) || "GRP".equals(n)));
    headField = Iterables.indexOf(names, "head"::equals);
  }

  /** Reads the brackets of the row that covers the words {@code [start, end)}. */
  void read(String brackets, int start, int end) {
    for (int position = 0; position < brackets.length(); ) {
      present = true;
      Matcher bracket = BRACKET.matcher(brackets).region(position, brackets.length());
      if (!bracket.lookingAt() || (bracket.group(1) == null && bracket.group(3) == null)) {
        throw lines.fault(
            "Entity is " + Row.quoted(brackets) + "; write (id, id) or (id) for each mention");
      }
      String id = bracket.group(1) == null ? bracket.group(2) : open(bracket.group(2), start);
      if (bracket.group(3) != null) {
        close(id, end);
      }
      position = bracket.end();
    }
  }

  /** Returns the mentions that start in the sentence. One that runs on is cut at its end. */
  List<ChainMark> endSentence(List<Token> words) {
    List<ChainMark> marks = new ArrayList<>();
    Map<String, List<Span>> unfinished = new HashMap<>();
    List<List<Span>> mentions = new ArrayList<>();
    for (Span span : inSentence) {
      Matcher part = PART.matcher(span.id);
      if (!part.find() || part.group(1).equals("1")) {
        mentions.add(new ArrayList<>(List.of(span)));
        unfinished.put(span.id.replace("[1/", "[/"), mentions.get(mentions.size() - 1));
      } else {
        String key = span.id.replace("[" + part.group(1) + "/", "[/");
        unfinished.computeIfAbsent(key, unused -> new ArrayList<>()).add(span);
      }
    }
    mentions.forEach(parts -> mark(parts, words).ifPresent(marks::add));
    inSentence.clear();
    return marks;
  }

  void checkAllClosed() {
    if (!open.isEmpty()) {
      Span span = open.values().iterator().next().getLast();
      throw lines.fault(span.line, "the mention of " + Row.quoted(span.id) + " is never closed");
    }
  }

  private String open(String fields, int start) {
    String id = budget.shared(field(fields, idField));
    if (id.isEmpty()) {
      throw lines.fault("the mention " + Row.quoted(fields) + " has no entity id");
    }
    Integer head = headField < 0 ? null : Ints.tryParse(field(fields, headField));
    Span span = new Span(id, start, head == null ? 0 : head, lines.number());
    budget.spend(0);
    open.computeIfAbsent(id, unused -> new ArrayDeque<>(1)).push(span);
    inSentence.add(span);
    return id;
  }

  private void close(String id, int end) {
    Deque<Span> spans = open.get(id);
    if (spans == null) {
      throw lines.fault("Entity closes a mention of " + Row.quoted(id) + ", but none is open");
    }
    spans.pop().end = end;
    if (spans.isEmpty()) {
      open.remove(id);
    }
  }

  private static String field(String fields, int index) {
    return DASHES.splitToStream(fields).skip(index).findFirst().orElse("");
  }

  /** The part of a discontinuous mention that holds its head stands for all of it. */
  private Optional<ChainMark> mark(List<Span> parts, List<Token> words) {
    int[] covered =
        parts.stream()
            .flatMapToInt(part -> IntStream.range(part.start, Math.min(part.end, words.size())))
            .distinct()
            .sorted()
            .toArray();
    if (covered.length == 0) {
      return Optional.empty();
    }
    budget.spend(covered.length);
    int head = head(covered, parts.get(0).headPosition, words);
    return parts.stream()
        .filter(part -> part.start <= head && head < part.end)
        .findFirst()
        .map(
            part ->
                new ChainMark(
                    PART.matcher(part.id).replaceFirst(""),
                    part.start,
                    Math.min(part.end, words.size()),
                    head));
  }

  /** Returns the declared head, or else the word by which the mention hangs in the tree. */
  private static int head(int[] covered, int declared, List<Token> words) {
    if (declared >= 1 && declared <= covered.length) {
      return covered[declared - 1];
    }
    int best = covered[0];
    int bestRank = -1;
    for (int i : covered) {
      Token word = words.get(i);
      if (Arrays.binarySearch(covered, word.head()) < 0 && rank(word) > bestRank) {
        best = i;
        bestRank = rank(word);
      }
    }
    return best;
  }

  private static int rank(Token word) {
    PartOfSpeech tag = word.partOfSpeech();
    if (tag.isNoun()) {
      return 2;
    }
    return tag == PartOfSpeech.PUNCT || tag == PartOfSpeech.DET ? 0 : 1;
  }
}
