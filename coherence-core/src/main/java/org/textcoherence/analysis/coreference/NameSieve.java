package org.textcoherence.analysis.coreference;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.textcoherence.language.english.NounKind;

/** The sieves for proper names: the same name, an acronym, a shorter or a longer form. */
final class NameSieve {
  private final Map<List<String>, Phrase> exact = new HashMap<>();
  private final Map<String, Phrase> byInitials = new HashMap<>();
  private final RecentPhrases byWord = new RecentPhrases();

  static boolean abbreviates(Phrase acronym, Phrase name) {
    return !name.words.isEmpty() && name.words.get(0).charAt(0) == acronym.label.charAt(0);
  }

  @Nullable Phrase antecedent(Phrase name) {
    Phrase same = exact.get(name.form == Phrase.Form.NAME ? name.words : List.of(name.label));
    if (same != null && agree(same, name)) {
      return same;
    }
    if (name.acronym && byInitials.containsKey(letters(name))) {
      return byInitials.get(letters(name));
    }
    if (name.form != Phrase.Form.NAME) {
      return null;
    }
    for (Phrase earlier : byWord.get(name.label)) {
      if (agree(earlier, name) && (shortens(name, earlier) || lengthens(name, earlier))) {
        return earlier;
      }
    }
    return null;
  }

  void remember(Phrase name) {
    List<String> words = name.words;
    if (words.isEmpty()) {
      return;
    }
    exact.put(words, name);
    byWord.put(name.label, name);
    if (words.size() > 1) {
      byInitials.put(initials(words), name);
      if (name.kind.isPerson()
          || name.kind == NounKind.UNKNOWN
          || "company".equals(name.description)) {
        byWord.put(words.get(0), name);
      }
    }
  }

  /** "Mr. Lee" is not "Mrs. Lee". */
  private static boolean agree(Phrase earlier, Phrase name) {
    NounKind known = earlier.referent().kind();
    return !known.isPerson() || !name.kind.isPerson() || known.agreesWith(name.kind);
  }

  /** "Lee" after "Ann Lee", but not "York" after "New York" or "Korea" after "North Korea". */
  private static boolean shortens(Phrase name, Phrase earlier) {
    if (name.kind == NounKind.COUNTRY
        || earlier.words.isEmpty()
        || isQualifier(earlier.words.get(0))) {
      return false;
    }
    return earlier.referent().hasWords(name.words);
  }

  /** "Ann Lee" after a headline's "Lee". */
  private static boolean lengthens(Phrase name, Phrase earlier) {
    return (name.kind.isPerson() || name.kind == NounKind.UNKNOWN)
        && !name.words.isEmpty()
        && !isQualifier(name.words.get(0))
        && earlier.referent().hasOnlyWords(name.words);
  }

  private static boolean isQualifier(String word) {
    return switch (word) {
      case "new", "north", "south", "east", "west", "northern", "southern", "eastern", "western" ->
          true;
      default -> false;
    };
  }

  private static String letters(Phrase acronym) {
    return acronym.label.replace(".", "");
  }

  private static String initials(List<String> words) {
    char[] initials = new char[words.size()];
    for (int i = 0; i < initials.length; i++) {
      initials[i] = words.get(i).charAt(0);
    }
    return new String(initials);
  }
}
