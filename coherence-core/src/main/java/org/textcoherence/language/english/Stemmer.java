package org.textcoherence.language.english;

import org.textcoherence.api.Token;

/** Joins words that begin alike, such as "resign" and "resignation". */
public final class Stemmer {
  private Stemmer() {}

  /** Returns a number that lemmas share if their first so many letters are the same. */
  public static long stem(Token token, int letters) {
    String lemma = token.lowerLemma();
    long key = 0;
    for (int i = 0; i < Math.min(letters, lemma.length()); i++) {
      key = key * 1021 + lemma.charAt(i);
    }
    return key;
  }
}
