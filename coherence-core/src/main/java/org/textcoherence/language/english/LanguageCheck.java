package org.textcoherence.language.english;

import java.lang.Character.UnicodeScript;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/**
 * Tells text that is clearly not English. A lack of English function words is never enough, since
 * terse and technical English has few: there must also be evidence of another language. Only counts
 * are used, so the order of the sentences does not matter.
 */
public final class LanguageCheck {
  /** With this share of function words a text is English, whatever it quotes. */
  private static final double ENGLISH_SHARE = 0.10;

  private static final double FOREIGN_SHARE = 0.10;
  private static final double ACCENTED_SHARE = 0.25;
  private static final double OTHER_SCRIPT_SHARE = 0.6;

  /** Fewer different words than this may be a motto or the name of a dish. */
  private static final int MIN_FUNCTION_WORDS = 3;

  private static final int MIN_ACCENTED_WORDS = 6;

  private LanguageCheck() {}

  /** Returns why the text is not English, or nothing if it may be. */
  public static Optional<String> whyNot(Document document) {
    int words = 0;
    int english = 0;
    for (Sentence sentence : document.sentences()) {
      for (Token token : sentence.tokens()) {
        if (isWord(token)) {
          words++;
          english += WordList.FUNCTION_WORDS.contains(token.lowerForm()) ? 1 : 0;
        }
      }
    }
    if (english >= ENGLISH_SHARE * words) {
      return Optional.empty();
    }
    double needed = Math.max(FOREIGN_SHARE * words, 2.0 * english);
    List<String> common = commonWords(document);
    return otherScript(document)
        .or(() -> otherLanguage(common, needed))
        .or(() -> accents(common, needed))
        .map(evidence -> "the text is not English: " + evidence);
  }

  private static Optional<String> otherScript(Document document) {
    Map<UnicodeScript, Integer> letters = new EnumMap<>(UnicodeScript.class);
    document.sentences().stream()
        .flatMap(sentence -> sentence.tokens().stream())
        .flatMapToInt(token -> token.form().codePoints())
        .filter(Character::isLetter)
        .forEach(letter -> letters.merge(UnicodeScript.of(letter), 1, Integer::sum));
    int all = letters.values().stream().mapToInt(count -> count).sum();
    letters.remove(UnicodeScript.LATIN);
    letters.remove(UnicodeScript.COMMON);
    int others = letters.values().stream().mapToInt(count -> count).sum();
    return letters.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(unused -> others > OTHER_SCRIPT_SHARE * all)
        .map(most -> "it is in " + name(most.getKey()) + " script");
  }

  private static Optional<String> otherLanguage(List<String> words, double needed) {
    Map<String, WordTally> byLanguage = new TreeMap<>();
    for (String word : words) {
      for (String language : ForeignWords.languagesOf(word)) {
        byLanguage.computeIfAbsent(language, unused -> new WordTally()).add(word);
      }
    }
    return byLanguage.entrySet().stream()
        .filter(entry -> entry.getValue().reach(MIN_FUNCTION_WORDS, needed))
        .max(Comparator.comparingInt(entry -> entry.getValue().count))
        .map(entry -> "it looks like " + entry.getKey());
  }

  private static Optional<String> accents(List<String> words, double needed) {
    WordTally accented = new WordTally();
    words.stream().filter(LanguageCheck::isAccented).forEach(accented::add);
    return accented.reach(MIN_ACCENTED_WORDS, Math.max(needed, ACCENTED_SHARE * words.size()))
        ? Optional.of("many of its words have letters that English lacks")
        : Optional.empty();
  }

  /** Returns the words in lower case, less those whose capitals mark a name or an acronym. */
  private static List<String> commonWords(Document document) {
    return document.sentences().stream().flatMap(LanguageCheck::commonWords).toList();
  }

  private static Stream<String> commonWords(Sentence sentence) {
    List<Token> words = sentence.tokens().stream().filter(LanguageCheck::isWord).toList();
    boolean shouted = words.stream().noneMatch(word -> Character.isLowerCase(last(word.form())));
    Stream.Builder<String> common = Stream.builder();
    boolean inName = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).lowerForm();
      boolean capital = !shouted && !word.equals(words.get(i).form());
      inName = capital || (inName && WordList.NAME_PARTICLES.contains(word));
      if (i == 0 || !inName) {
        common.add(word);
      }
    }
    return common.build();
  }

  private static boolean isWord(Token token) {
    return Character.isLetter(token.form().codePointAt(0));
  }

  private static boolean isAccented(String word) {
    return word.codePoints().anyMatch(c -> c > 127 && UnicodeScript.of(c) == UnicodeScript.LATIN);
  }

  private static int last(String word) {
    return word.codePointBefore(word.length());
  }

  private static String name(UnicodeScript script) {
    return script.name().charAt(0)
        + script.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** The words that speak for one conclusion. */
  private static final class WordTally {
    private final Set<String> different = new HashSet<>();
    private int count;

    void add(String word) {
      // A single letter may be a variable.
      if (word.length() > 1 || isAccented(word)) {
        different.add(word);
      }
      count++;
    }

    boolean reach(int neededDifferent, double needed) {
      return different.size() >= neededDifferent && count >= needed;
    }
  }
}
