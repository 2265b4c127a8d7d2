package org.textcoherence.verdict.checks;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.english.WordList;
import org.textcoherence.text.Block;

/**
 * What tells the furniture of a web page from its content: shallow features of the lines that no
 * markup explains, after Kohlschütter, Fankhauser and Nejdl (2010).
 */
public final class PageFeatures {
  private static final int FEWEST_LINES = 2;
  private static final int FEWEST_WORDS = 15;
  private static final int SHORT_LINE = 6;
  private static final Pattern DATE_OR_PRICE =
      Pattern.compile("\\b(?:19|20)\\d\\d\\b|\\d:\\d\\d|[$£€]\\d");
  private static final Pattern SEPARATOR_OR_TEASER =
      Pattern.compile("[|»›©®™]|(?:\\.\\.\\.|…)]?\\z");

  private PageFeatures() {}

  /** Describes a text, unless it is too short to be a page. */
  public static Optional<FeatureVector> of(CheckedText text) {
    Multiset<String> counts = HashMultiset.create();
    Set<String> seen = new HashSet<>();
    Set<String> notices = new HashSet<>();
    for (Line line : text.lines()) {
      List<String> words = line.words();
      counts.add("all", words.size());
      if (line.kind() == Block.Kind.PARAGRAPH) {
        count(line, words, counts, notices);
        counts.add("repeated", seen.add(line.text()) ? 0 : words.size());
      }
    }
    double words = counts.count("words");
    double lines = counts.count("lines");
    if (lines < FEWEST_LINES || words < FEWEST_WORDS) {
      return Optional.empty();
    }
    double plain = words / counts.count("all");
    FeatureVector.Builder features = FeatureVector.builder().add("bias", 1).add("plain", plain);
    for (String each :
        List.of(
            "in-sentences",
            "in-short-lines",
            "function-words",
            "capitals",
            "numbers",
            "repeated")) {
      features.add(each, plain * counts.count(each) / words);
    }
    for (String each : List.of("dated-lines", "separators", "lead-ins", "labels", "notice-lines")) {
      features.add(each, plain * counts.count(each) / (lines + 1));
    }
    return Optional.of(
        features
            .add("notices", Math.sqrt(notices.size() / Math.sqrt(words)))
            .add("kinds-of-notice", StrictMath.log1p(notices.size()))
            .add("any-notice", Math.min(1, notices.size()))
            .add("lines", StrictMath.log(lines))
            .add("prose", StrictMath.log(10.0 + counts.count("in-sentences")))
            .add("paragraphs", Math.min(1, text.blocks().size() / lines))
            .build());
  }

  private static void count(
      Line line, List<String> words, Multiset<String> counts, Set<String> notices) {
    boolean sentence =
        line.endsInStop()
            && words.size() > SHORT_LINE
            && !line.text().endsWith("...")
            && !line.text().endsWith("…");
    boolean notice = false;
    for (String word : words) {
      counts.add("function-words", Classifier.isFunctionWord(word) ? 1 : 0);
      counts.add("capitals", Character.isUpperCase(word.charAt(0)) ? 1 : 0);
      counts.add("numbers", Character.isDigit(word.charAt(0)) ? 1 : 0);
      String lower = word.toLowerCase(Locale.ROOT);
      if ((!sentence || words.size() <= 2 * SHORT_LINE) && WordList.NOTICES.contains(lower)) {
        notices.add(lower);
        notice = true;
      }
    }
    counts.add("lines");
    counts.add("words", words.size());
    counts.add("notice-lines", notice ? 1 : 0);
    counts.add("in-sentences", sentence ? words.size() : 0);
    counts.add("in-short-lines", words.size() <= SHORT_LINE ? words.size() : 0);
    counts.add("dated-lines", !sentence && DATE_OR_PRICE.matcher(line.text()).find() ? 1 : 0);
    counts.add("separators", SEPARATOR_OR_TEASER.matcher(line.text()).find() ? 1 : 0);
    counts.add("lead-ins", line.text().endsWith(":") || line.text().endsWith(",") ? 1 : 0);
    counts.add("labels", !sentence && line.text().contains(": ") ? 1 : 0);
  }
}
