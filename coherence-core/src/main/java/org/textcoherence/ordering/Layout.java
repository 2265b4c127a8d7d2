package org.textcoherence.ordering;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What stays in place while the units move.
 *
 * @param gaps what stands before each unit, and after the last
 */
record Layout(List<String> gaps) {
  private static final Pattern QUOTED_LINE = Pattern.compile("\\R\\h*+>[\\h>]*+");

  static Layout joinedBy(String separator, int units) {
    List<String> gaps = new ArrayList<>(Collections.nCopies(units + 1, separator));
    gaps.set(0, "");
    gaps.set(units, "");
    return new Layout(gaps);
  }

  static Layout around(List<Span> units, String source) {
    List<String> gaps = new ArrayList<>();
    int end = 0;
    for (Span unit : units) {
      gaps.add(source.substring(end, unit.start()));
      end = unit.end();
    }
    gaps.add(source.substring(end).stripTrailing());
    return new Layout(gaps);
  }

  /** Returns this layout with room for one more sentence, right after the one before it. */
  Layout withPlaceAt(int place) {
    List<String> more = new ArrayList<>(gaps);
    if (gaps.size() == 1) {
      return new Layout(List.of(gaps.get(0).isEmpty() ? "" : gaps.get(0) + "\n\n", ""));
    }
    more.add(Math.max(1, place), " ");
    return new Layout(more);
  }

  /** Puts the sentences in the places. */
  String withSentences(List<String> sentences, List<Integer> order) {
    StringBuilder text = new StringBuilder(gaps.get(0));
    for (int i = 0; i < sentences.size(); i++) {
      // A sentence must not take the marks of a wrapped quotation to another place.
      String sentence = sentences.get(i);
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
              && CharMatcher.is('\n').countIn(gap) < 2
              && !(paragraph.startsWith("<") && paragraphs.get(i + 1).startsWith("<"));
      text.append(paragraph).append(tight ? (gap.contains("\r") ? "\r\n" : "\n").repeat(2) : gap);
    }
    return text.toString();
  }
}
