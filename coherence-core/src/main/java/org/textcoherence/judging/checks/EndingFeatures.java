package org.textcoherence.judging.checks;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.language.english.WordList;
import org.textcoherence.text.Block;

/** What tells a sentence that was cut off from a caption, an item or a sign-off with no stop. */
public final class EndingFeatures {
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<=[\\p{Ll})\\]\"”’]{2}|\\d)[.!?][\"”’)]?\\s++(?=[\\p{Lu}\"“])|[。！？]");
  private static final Pattern OPEN_END =
      Pattern.compile("[\\p{L}\\p{N},;:，、(—–%=+*&-][\"”’')\\]]?\\z");
  private static final Pattern ADDRESS = Pattern.compile("[/@#_=]|\\w\\.\\w");
  private static final Pattern LABEL =
      Pattern.compile("[^:.]{1,30}:\\s|[-–—~*†]|.{1,200}\\s[-–—|]\\s");
  private static final int WORDS_OF_A_SENTENCE = 5;
  private static final int TAIL = 6;

  /** So many lines of the same kind show whether the writer closes them. */
  private static final int PEERS = 6;

  /** The features that show a cut even where no stop is expected. */
  private static final ImmutableList<String> OPEN_SIGNS =
      ImmutableList.of("leads-on", "comma", "open-bracket", "follows-a-sentence");

  private EndingFeatures() {}

  /** Describes the last line, unless that is no prose or plainly ends. */
  public static Optional<FeatureVector> of(CheckedText text) {
    Line last = Iterables.getLast(text.lines(), null);
    if (last == null || !last.isProse() || last.endsInStop()) {
      return Optional.empty();
    }
    String line = last.text();
    String ending = line.substring(Math.max(0, line.length() - 80));
    if (!OPEN_END.matcher(ending).find()) {
      return Optional.empty();
    }
    int opening = SENTENCE_END.matcher(line).results().mapToInt(MatchResult::end).max().orElse(0);
    String sentence = line.substring(opening);
    List<String> words = new Line(last.kind(), sentence, 0, 0).words();
    if (words.isEmpty()) {
      return Optional.empty();
    }
    FeatureVector.Builder features = FeatureVector.builder().add("bias", 1);
    addLastWord(
        features, words, ending.substring(CharMatcher.whitespace().lastIndexIn(ending) + 1));
    addPeers(features, text.lines(), last);
    addGrammar(features, text);
    List<String> tail = words.subList(Math.max(0, words.size() - TAIL), words.size());
    FeatureVector all =
        features
            .add("follows-a-sentence", flag(opening > 0))
            .add("words", StrictMath.log(Math.min(30, words.size())))
            .add("few-words", flag(words.size() < WORDS_OF_A_SENTENCE - 1))
            .add("capitals", share(tail, word -> !Character.isLowerCase(word.charAt(0))))
            .add("function-words", Math.min(0.4, share(words, Classifier::isFunctionWord)))
            .add("starts-small", flag(Character.isLowerCase(words.get(0).charAt(0))))
            .add("label", flag(LABEL.matcher(sentence).lookingAt()))
            .add("open-bracket", flag(sentence.lastIndexOf('(') > sentence.lastIndexOf(')')))
            .add("ends-in-markup", flag(endsInMarkup(text.source(), last)))
            .add(
                "commas",
                Math.min(0.5, (double) CharMatcher.is(',').countIn(sentence) / words.size()))

            // A reply may hit a limit on tokens. A long document more often ends in a credit or a
            // link.
            .add("reply", flag(text.isReply()))
            .add(
                "document-lines",
                text.isReply() ? 0 : StrictMath.log(Math.min(60, text.lines().size())))
            .add("document-tight", flag(!text.isReply() && text.isTight()))
            .build();
    return followsOpenItem(text.lines()) && OPEN_SIGNS.stream().allMatch(sign -> all.get(sign) == 0)
        ? Optional.empty()
        : Optional.of(all);
  }

  /** In a list whose items have no stop, the last needs none either. */
  private static boolean followsOpenItem(List<Line> lines) {
    List<Line> two = lines.subList(Math.max(0, lines.size() - 2), lines.size());
    return two.size() == 2
        && two.stream().allMatch(line -> line.kind() == Block.Kind.LIST_ITEM)
        && !two.get(0).endsInStop()
        && !two.get(0).text().endsWith(":");
  }

  private static boolean endsInMarkup(String source, Line last) {
    String shown = last.text().substring(last.text().length() - 1);
    return !source.isEmpty() && !source.substring(last.start(), last.end()).strip().endsWith(shown);
  }

  /** Without tags, or in another language, these stay 0. */
  private static void addGrammar(FeatureVector.Builder features, CheckedText text) {
    Sentence last = Iterables.getLast(text.sentences(), null);
    if (last != null
        && last.size() > 0
        && text.isEnglish()
        && last.token(0).partOfSpeech() != PartOfSpeech.X) {
      PartOfSpeech end = last.token(last.size() - 1).partOfSpeech();
      boolean verb =
          last.tokens().stream()
              .anyMatch(
                  each ->
                      each.partOfSpeech() == PartOfSpeech.VERB
                          || each.partOfSpeech() == PartOfSpeech.AUX);
      features
          .add("no-verb", flag(!verb))
          .add("adjective-or-verb", flag(end == PartOfSpeech.ADJ || end == PartOfSpeech.VERB));
    }
  }

  private static void addLastWord(FeatureVector.Builder features, List<String> words, String end) {
    String word = words.get(words.size() - 1);
    char mark = end.charAt(end.length() - 1);
    boolean bare = Character.isLetter(mark);
    features
        .add("leads-on", flag(bare && words.size() > 1 && WordList.LEADING_ON.contains(word)))
        .add(
            "function-word",
            flag(bare && Classifier.isFunctionWord(word) && Character.isLowerCase(word.charAt(0))))
        .add("comma", flag(",，、(=+*&".indexOf(mark) >= 0))
        .add("colon", flag(mark == ':'))
        .add("closed", flag("\"”’')]".indexOf(mark) >= 0))
        .add("capital", flag(Character.isUpperCase(word.charAt(0))))
        .add("number", flag(Character.isDigit(word.charAt(0))))
        .add("address", flag(ADDRESS.matcher(end).find()));
  }

  private static void addPeers(FeatureVector.Builder features, List<Line> lines, Line last) {
    List<Line> earlier = Lists.reverse(lines.subList(0, lines.size() - 1));
    List<Line> peers =
        earlier.stream()
            .filter(line -> line.kind() == last.kind() && !line.text().endsWith(":"))
            .filter(line -> 2 * line.text().length() >= Math.min(80, last.text().length()))
            .limit(PEERS)
            .toList();
    long closed = peers.stream().filter(Line::endsInStop).count();
    features
        .add("closed-peers", closed / (peers.size() + 0.5))
        .add("open-peers", (peers.size() - closed) / (peers.size() + 0.5))
        .add("any-open-peer", flag(closed < peers.size()))
        .add("nearest-peer-open", flag(!peers.isEmpty() && !peers.get(0).endsInStop()))
        .add("only-line", flag(earlier.isEmpty()));
  }

  private static double share(List<String> words, Predicate<String> wanted) {
    return (double) words.stream().filter(wanted).count() / words.size();
  }

  private static double flag(boolean holds) {
    return holds ? 1 : 0;
  }
}
