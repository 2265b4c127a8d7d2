package org.textcoherence.opennlp.internal.text;

import org.textcoherence.opennlp.internal.words.Lexicon;
import org.textcoherence.opennlp.internal.words.Spelling;
import org.textcoherence.opennlp.internal.words.Word;

/** How the training prose writes a word, which tells ordinary words from names and short forms. */
record WordUsage(Lexicon lexicon) {
  /** Frequencies are binary logarithms of counts. */
  private static final int FREQUENT = 7;

  private static final int KNOWN = 4;
  private static final int LONGEST_SHORT_FORM = 5;

  static boolean isShort(String word) {
    return !word.isEmpty()
        && word.length() <= LONGEST_SHORT_FORM
        && word.chars().allMatch(Character::isLetter);
  }

  boolean isAlwaysSmall(String word) {
    return lookUp(word).casing() == Word.LOWER;
  }

  /** Returns whether the word, or its singular, seldom has a capital inside a sentence. */
  boolean isCommon(String word) {
    int casing = lookUp(word).casing();
    if (casing == 0 && word.endsWith("s")) {
      casing = lookUp(word.substring(0, word.length() - 1)).casing();
    }
    return casing == Word.LOWER || casing == Word.LOWER + 1;
  }

  boolean isKnown(String word) {
    return lookUp(word).frequency() >= KNOWN;
  }

  boolean isFrequent(String word) {
    return lookUp(word).frequency() >= FREQUENT;
  }

  /** Returns whether a short word is rare or cannot be spoken. An acronym is not shortened. */
  boolean looksShortened(String word) {
    return !Character.isUpperCase(word.charAt(word.length() - 1))
        && (!isKnown(word) || !hasVowel(word));
  }

  private static boolean hasVowel(String word) {
    return word.chars().anyMatch(c -> "aeiouyAEIOUY".indexOf(c) >= 0);
  }

  private Word lookUp(String word) {
    return lexicon.get(Spelling.key(word));
  }
}
