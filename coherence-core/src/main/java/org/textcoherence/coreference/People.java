package org.textcoherence.coreference;

import java.util.Locale;

/** Says who "he" and "she" can be, by the lists that the resolver {@code rules} uses. */
public final class People {
  private People() {}

  /** Returns whether a singular noun or a given name can be a man. An unlisted name gives false. */
  public static boolean canBeMan(String word) {
    return canBe(Kind.MAN, word);
  }

  /** Returns whether a singular noun or a given name can be a woman. */
  public static boolean canBeWoman(String word) {
    return canBe(Kind.WOMAN, word);
  }

  private static boolean canBe(Kind gender, String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    Lexicon.Entry entry = Lexicon.bundled().get(lower);
    Kind noun = entry.kindOfNoun(lower);
    return noun.agreesWith(gender) || (!word.equals(lower) && entry.bearer == gender);
  }
}
