package org.textcoherence.judging.checks;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.textcoherence.support.Excerpts;
import org.textcoherence.verdict.Problem;

/** A text that says a few keywords over and over. */
final class StuffingCheck implements Check {
  /** A word is a repeat if it is among so many content words before it in its line. */
  private static final int WINDOW = 10;

  /** One sound text in a thousand reaches 0.3. */
  private static final double MOST_REPEATS = 0.38;

  private static final int PRIOR_WORDS = 4;
  private static final int STEM_LETTERS = 5;

  @Override
  public String kind() {
    return "stuffing";
  }

  @Override
  public boolean canRead(CheckedText text) {
    return text.isEnglish();
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    int words = 0;
    List<String> repeats = new ArrayList<>();
    List<Line> stuffed = new ArrayList<>();
    for (Line line : text.lines()) {
      List<String> content = line.words().stream().filter(StuffingCheck::isContent).toList();
      words += content.size();
      if (!line.isCode() && repeats.addAll(repeats(content))) {
        stuffed.add(line);
      }
    }
    if (repeats.size() <= MOST_REPEATS * (words + PRIOR_WORDS)) {
      return Optional.empty();
    }
    String keyword =
        Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(repeats)).iterator().next();
    return Optional.of(
        Problem.of(
            kind(),
            stuffed.get(0).start(),
            stuffed.get(stuffed.size() - 1).end(),
            "The text says a few keywords, such as "
                + Excerpts.quote(keyword)
                + ", over and over."));
  }

  private static List<String> repeats(List<String> words) {
    List<String> stems =
        words.stream()
            .map(
                word ->
                    word.substring(0, Math.min(STEM_LETTERS, word.length()))
                        .toLowerCase(Locale.ROOT))
            .toList();
    return IntStream.range(0, words.size())
        .filter(i -> stems.subList(Math.max(0, i - WINDOW), i).contains(stems.get(i)))
        .mapToObj(words::get)
        .toList();
  }

  private static boolean isContent(String word) {
    return word.length() > 2
        && Character.isLetter(word.charAt(0))
        && !Classifier.isFunctionWord(word);
  }
}
