package org.textcoherence.language.english;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which nouns are worth showing. A tagger also takes list numbers and pronouns for nouns. */
public final class EntityNames {
  private static final Pattern NO_WORD =
      Pattern.compile("(?is)\\P{L}.*|.|x{0,3}(ix|iv|v?i{0,3})\\.?|etc\\.?");

  /** Are spelt as pronouns are. */
  private static final Set<String> NOUNS_TOO = Set.of("US", "IT", "mine", "Mine");

  private EntityNames() {}

  /** Returns whether a reader would know a word as the name of something. */
  public static boolean isName(String word) {
    return NOUNS_TOO.contains(word)
        || (!NO_WORD.matcher(word).matches() && Pronoun.of(word.toLowerCase(Locale.ROOT)) == null);
  }
}
