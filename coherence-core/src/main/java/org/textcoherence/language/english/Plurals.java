package org.textcoherence.language.english;

import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;

/** The number of a noun, from whatever the parser gives. */
public final class Plurals {
  private Plurals() {}

  /** Goes by the Penn tag, else by the morphology, else by the spelling. */
  public static boolean isPlural(Token noun) {
    if (noun.tag().startsWith("NN")) {
      return noun.tag().endsWith("S");
    }
    if (noun.features().contains("Number=")) {
      return !noun.features().contains("Number=Sing");
    }
    String word = noun.lowerForm();
    return switch (word) {
      case "people", "men", "women", "children", "police", "feet", "teeth", "mice" -> true;
      case "news", "series", "species", "gas", "lens" -> false;
      default ->
          noun.partOfSpeech() == PartOfSpeech.NOUN
              && word.endsWith("s")
              && !word.endsWith("ss")
              && !word.endsWith("us")
              && !word.endsWith("is");
    };
  }

  /** Undoes the common endings, which is enough to look a plural up in the lexicon. */
  public static String singular(String plural) {
    int length = plural.length();
    if (!plural.endsWith("s")) {
      if (plural.endsWith("men")) {
        return plural.substring(0, length - 2) + "an";
      }
      return plural.equals("children") ? "child" : plural;
    }
    if (plural.endsWith("ies")) {
      return plural.substring(0, length - 3) + "y";
    }
    boolean sibilant =
        plural.endsWith("sses") || plural.endsWith("ches") || plural.endsWith("shes");
    return plural.substring(0, length - (sibilant ? 2 : 1));
  }
}
