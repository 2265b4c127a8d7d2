package org.textcoherence.analysis.features;

import java.util.HashSet;
import java.util.Set;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.WordList;

/**
 * The numbers, names, negations and modal verbs of a sentence. Another one makes a new statement.
 */
public final class Particulars {
  private Particulars() {}

  public static Set<String> of(Sentence sentence) {
    Set<String> found = new HashSet<>();
    for (Token token : sentence.tokens()) {
      String word = token.lowerForm();
      if (WordList.NEGATIONS.contains(token.lowerLemma())) {
        found.add("not");
      } else if (token.partOfSpeech() == PartOfSpeech.PROPN
          || token.partOfSpeech() == PartOfSpeech.NUM
          || Character.isDigit(word.charAt(word.length() - 1))
          || WordList.MODALS.contains(word)) {
        found.add(word);
      }
    }
    return found;
  }

  /** Returns whether a later sentence has none that an earlier one lacks, and the same polarity. */
  public static boolean addNothing(Set<String> later, Set<String> earlier) {
    return earlier.containsAll(later) && later.contains("not") == earlier.contains("not");
  }
}
