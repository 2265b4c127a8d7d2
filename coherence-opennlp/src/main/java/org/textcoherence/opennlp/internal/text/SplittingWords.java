package org.textcoherence.opennlp.internal.text;

import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import org.textcoherence.opennlp.internal.resources.ModelResources;

/** The short word lists behind the splitting rules. Look-ups ignore case unless they say not. */
final class SplittingWords {
  private static final Properties LISTS =
      ModelResources.read(
          "splitting-words.properties",
          in -> {
            Properties lists = new Properties();
            lists.load(in);
            return lists;
          });

  private static final Set<String> LEADING_ABBREVIATIONS = words("leading-abbreviations");
  private static final Set<String> ABBREVIATIONS = words("abbreviations");
  private static final Set<String> CAPITALISED_ABBREVIATIONS = words("capitalised-abbreviations");
  private static final Set<String> ABBREVIATIONS_BEFORE_NUMBERS =
      words("abbreviations-before-numbers");
  private static final Set<String> OPENERS = words("openers");
  private static final Set<String> CONNECTORS = words("connectors");
  private static final Set<String> SPEECH_VERBS = words("speech-verbs");
  private static final Set<String> NEGATED = words("negated");
  private static final Set<String> CLITICS = words("clitics");

  private SplittingWords() {}

  /** Returns whether a full stop after the word belongs to it, given the next character. */
  static boolean isAbbreviation(String word, char next) {
    String lower = lower(word);
    return LEADING_ABBREVIATIONS.contains(lower)
        || ABBREVIATIONS.contains(lower)
        || CAPITALISED_ABBREVIATIONS.contains(word)
        || (Characters.isDigit(next) && ABBREVIATIONS_BEFORE_NUMBERS.contains(lower))
        || isInitials(word);
  }

  /** Returns whether the word is an abbreviation that never ends a sentence, like a title. */
  static boolean isLeadingAbbreviation(String word) {
    return LEADING_ABBREVIATIONS.contains(lower(word));
  }

  /** Returns whether the word is capitalised, which only the start of a sentence would explain. */
  static boolean isOpener(String word) {
    return !word.isEmpty()
        && Character.isUpperCase(word.charAt(0))
        && OPENERS.contains(lower(word));
  }

  /** Returns whether the word asks for more, so that no heading ends in it. */
  static boolean isConnector(String word) {
    return CONNECTORS.contains(lower(word));
  }

  static boolean isSpeechVerb(String word) {
    return SPEECH_VERBS.contains(lower(word));
  }

  /** Returns whether the letters, after an apostrophe, are a word of their own. */
  static boolean isClitic(String letters) {
    return CLITICS.contains(lower(letters));
  }

  /** Returns whether the letters and "nt" are a negation that lacks its apostrophe. */
  static boolean isNegated(String letters) {
    return NEGATED.contains(lower(letters));
  }

  /** Matches "J", "U.S" and "a.m". */
  private static boolean isInitials(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (i % 2 == 0 ? !Character.isLetter(word.charAt(i)) : word.charAt(i) != '.') {
        return false;
      }
    }
    return word.length() == 1 ? Character.isUpperCase(word.charAt(0)) : word.length() % 2 == 1;
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private static Set<String> words(String key) {
    return Set.of(LISTS.getProperty(key).split(" "));
  }
}
