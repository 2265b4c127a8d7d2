package org.textcoherence.judging.checks;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.language.english.WordList;
import org.textcoherence.text.Block;

/**
 * What tells the furniture of a web page from its content: shallow features of the lines that no
 * markup explains, after Kohlschütter, Fankhauser and Nejdl (2010).
 */
public final class PageFeatures {
  private static final int FEWEST_LINES = 2;
  private static final int FEWEST_WORDS = 15;
  private static final int SHORT_LINE = 6;
  private static final int LONG_LINE = 20;
  private static final int LONG_WORD = 8;
  private static final Pattern ENUMERATED =
      Pattern.compile(
          "(?:[IVX]{1,4}|\\p{Alpha}|[\\d.]{0,6}\\d)[.)-]\\s|\\d(?:\\.\\d{1,2}){1,3}\\s|[•◦▪–]\\s");
  private static final Pattern CODE = Pattern.compile("[{}=\\\\]|\\w[(\\[_]|;\\z");
  private static final Pattern DATE_OR_PRICE =
      Pattern.compile("\\b(?:19|20)\\d\\d\\b|\\d:\\d\\d|[$£€]\\d");
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("|»›©®™");
  private static final ImmutableSet<String> OF_ADDRESS =
      ImmutableSet.of("www", "com", "http", "https");

  /** Counts of words and of lines, under the names of their features. */
  private final Multiset<String> ofWords = HashMultiset.create();

  private final Multiset<String> ofLines = HashMultiset.create();
  private final Set<String> seenLines = new HashSet<>();
  private final Set<String> notices = new HashSet<>();
  private int words;
  private int lines;
  private int longestLine;
  private int webWords;

  private PageFeatures() {}

  /** Describes a text, unless it is too short to be a page or has no word of one. */
  public static Optional<FeatureVector> of(CheckedText text) {
    PageFeatures page = new PageFeatures();
    int allWords = 0;
    for (Line line : text.lines()) {
      List<String> own = line.words();
      allWords += own.size();
      if (line.kind() == Block.Kind.PARAGRAPH && !ENUMERATED.matcher(line.text()).lookingAt()) {
        page.count(line, own);
      }
    }
    return page.lines < FEWEST_LINES || page.words < FEWEST_WORDS || page.webWords == 0
        ? Optional.empty()
        : Optional.of(page.features(text, (double) page.words / allWords));
  }

  private FeatureVector features(CheckedText text, double plain) {
    FeatureVector.Builder features = FeatureVector.builder().add("bias", 1).add("plain", plain);
    ofWords.forEachEntry((name, count) -> features.add(name, plain * count / words));
    ofLines.forEachEntry((name, count) -> features.add(name, plain * count / (lines + 1)));
    return features
        .add("notices", Math.sqrt(notices.size() / Math.sqrt(words)))
        .add("any-notice", Math.min(1, notices.size()))
        .add("web-words", Math.sqrt((double) webWords / words))
        .add("lines", StrictMath.log(lines))
        .add("prose", StrictMath.log(10.0 + ofWords.count("in-sentences")))
        .add("reply", text.isReply() ? 1 : 0)
        .add("crawled", !text.isReply() && text.isTight() && longestLine >= LONG_LINE ? 1 : 0)
        .build();
  }

  private void count(Line line, List<String> own) {
    String text = line.text();
    boolean teaser = text.endsWith("...") || text.endsWith("…");
    boolean sentence = line.endsInStop() && own.size() > SHORT_LINE && !teaser;
    boolean notice = false;
    for (String word : own) {
      String lower = word.toLowerCase(Locale.ROOT);
      ofWords.add("function-words", Classifier.isFunctionWord(word) ? 1 : 0);
      ofWords.add("capitals", Character.isUpperCase(word.charAt(0)) ? 1 : 0);
      ofWords.add("numbers", Character.isDigit(word.charAt(0)) ? 1 : 0);
      ofWords.add("long-words", word.length() >= LONG_WORD ? 1 : 0);
      webWords += WordList.NOTICES.contains(lower) || OF_ADDRESS.contains(lower) ? 1 : 0;
      if ((!sentence || own.size() <= 2 * SHORT_LINE) && WordList.NOTICES.contains(lower)) {
        notices.add(lower);
        notice = true;
      }
    }
    lines++;
    words += own.size();
    longestLine = Math.max(longestLine, own.size());
    ofWords.add("in-sentences", sentence ? own.size() : 0);
    ofWords.add("in-short-lines", own.size() <= SHORT_LINE ? own.size() : 0);
    ofWords.add("repeated", seenLines.add(text) ? 0 : own.size());
    ofLines.add("notice-lines", notice ? 1 : 0);
    ofLines.add("code", CODE.matcher(text).find() ? 1 : 0);
    ofLines.add("dated-lines", !sentence && DATE_OR_PRICE.matcher(text).find() ? 1 : 0);
    ofLines.add("separators", teaser || SEPARATOR.matchesAnyOf(text) ? 1 : 0);
    ofLines.add("lead-ins", text.endsWith(":") || text.endsWith(",") ? 1 : 0);
    ofLines.add("labels", !sentence && text.contains(": ") ? 1 : 0);
  }
}
