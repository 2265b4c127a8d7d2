package org.textcoherence.ordering;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Finds stress or a link that runs over a sentence's end, and that moving it would break. */
final class SplitMarkup {
  private static final Pattern DELIMITER = Pattern.compile("\\*++|_++|~~|`++");
  private static final Pattern TAG_OR_ADDRESS = Pattern.compile("<[^<>]*+>|\\([^()]*+\\)");

  private SplitMarkup() {}

  static boolean isIn(Sentence sentence) {
    StringBuilder rest = new StringBuilder();
    int end = 0;
    String text = sentence.text();
    for (Token token : sentence.tokens()) {
      int start = Math.min(text.length(), Math.max(end, token.start() - sentence.start()));
      rest.append(text, end, start).append(' ');
      end = Math.min(text.length(), Math.max(start, token.end() - sentence.start()));
    }
    String markup = rest.append(text, end, text.length()).toString();
    String marks = TAG_OR_ADDRESS.matcher(markup).replaceAll(" ");
    return DELIMITER.matcher(marks).results().count() % 2 == 1
        || CharMatcher.is('[').countIn(marks) != CharMatcher.is(']').countIn(marks)
        || !Tags.in(markup, List.of(new Span(0, markup.length()))).stream()
            .allMatch(Tags.Element::isPaired);
  }
}
