package org.textcoherence.ordering;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;

/**
 * What stays in place while the units move.
 *
 * @param gaps what stands before each unit, and after the last
 * @param marks by a sentence's index, the length of the list mark that it leaves in its gap
 */
record Layout(List<String> gaps, Map<Integer, Integer> marks) {
  private static final Pattern LIST_MARK =
      Pattern.compile("(?:[-*+•◦‣▪●○■·–]|\\(?\\w{1,3}[.)]++)\\h++(?=\\S)");
  private static final Pattern QUOTED_LINE = Pattern.compile("\\R\\h*+>[\\h>]*+");

  static Layout joinedBy(String separator, int units) {
    List<String> gaps = new ArrayList<>(Collections.nCopies(units + 1, separator));
    gaps.set(0, "");
    gaps.set(units, "");
    return new Layout(gaps, Map.of());
  }

  static Layout around(List<Span> units, String source) {
    List<String> gaps = new ArrayList<>();
    int end = 0;
    for (Span unit : units) {
      gaps.add(source.substring(end, unit.start()));
      end = unit.end();
    }
    gaps.add(source.substring(end).stripTrailing());
    return new Layout(gaps, Map.of());
  }

  /** In plain text, the first sentence of a list item holds the item's mark. */
  static Layout aroundSentences(Text text, Document document) {
    Set<Integer> items =
        text.blocks().stream()
            .filter(block -> block.kind() == Block.Kind.LIST_ITEM)
            .map(Block::start)
            .collect(Collectors.toSet());
    Map<Integer, Integer> marks = new HashMap<>();
    List<Span> spans = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      Matcher mark = LIST_MARK.matcher(sentence.text());
      int length = items.contains(sentence.start()) && mark.lookingAt() ? mark.end() : 0;
      marks.put(spans.size(), length);
      spans.add(new Span(sentence.start() + length, sentence.end()));
    }
    return new Layout(around(spans, text.source().orElseThrow()).gaps, marks);
  }

  /** Returns this layout with room for one more sentence, right after the one before it. */
  Layout withPlaceAt(int place) {
    List<String> more = new ArrayList<>(gaps);
    if (gaps.size() == 1) {
      return new Layout(List.of(gaps.get(0).isEmpty() ? "" : gaps.get(0) + "\n\n", ""), marks);
    }
    more.add(Math.max(1, place), " ");
    return new Layout(more, marks);
  }

  /** Puts the sentences in the places. */
  String withSentences(List<String> sentences, List<Integer> order) {
    StringBuilder text = new StringBuilder(gaps.get(0));
    for (int i = 0; i < sentences.size(); i++) {
      String sentence = sentences.get(i).substring(marks.getOrDefault(order.get(i), 0));
      // A sentence must not take the marks of a wrapped quotation to another place.
      boolean quoted = order.get(i) != i && !sentence.contains("<");
      text.append(quoted ? QUOTED_LINE.matcher(sentence).replaceAll(" ") : sentence);
      text.append(gaps.get(i + 1));
    }
    return text.toString();
  }

  /** Puts the paragraphs in the places, with an empty line where two would else run together. */
  String withParagraphs(List<String> paragraphs) {
    StringBuilder text = new StringBuilder(gaps.get(0));
    for (int i = 0; i < paragraphs.size(); i++) {
      String paragraph = paragraphs.get(i);
      String gap = gaps.get(i + 1);
      boolean tight =
          i + 1 < paragraphs.size()
              && gap.isBlank()
              && CharMatcher.is('\n').countIn(gap) == 1
              && !(isTagged(paragraph) && isTagged(paragraphs.get(i + 1)));
      text.append(paragraph).append(tight ? (gap.contains("\r") ? "\r\n" : "\n").repeat(2) : gap);
    }
    return text.toString();
  }

  static boolean isTagged(String paragraph) {
    return paragraph.stripLeading().startsWith("<");
  }
}
