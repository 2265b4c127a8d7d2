package org.textcoherence.explain.internal;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.lsa.LsaSpace;

/** Picks the words that carry a sentence's topic, and weighs them by their rarity in English. */
final class Words {
  private static final Set<PartOfSpeech> CONTENT =
      EnumSet.of(
          PartOfSpeech.NOUN,
          PartOfSpeech.PROPN,
          PartOfSpeech.VERB,
          PartOfSpeech.ADJ,
          PartOfSpeech.ADV,
          PartOfSpeech.NUM,
          PartOfSpeech.X);

  /** Words up to this frequency rank say nothing of a topic. */
  private static final double COMMON_RANK = 100;

  /** A crude stem, which joins "Australia" with "Australian" and "resign" with "resignation". */
  private static final int STEM_LENGTH = 5;

  private Words() {}

  /** Returns the stems of the content words, each with a rarity from 0 to 1. */
  static Map<String, Double> content(Sentence sentence) {
    return stems(sentence, token -> CONTENT.contains(token.partOfSpeech()));
  }

  /** Returns the stems of the proper nouns, each with a rarity from 0 to 1. */
  static Map<String, Double> names(Sentence sentence) {
    return stems(sentence, token -> token.partOfSpeech() == PartOfSpeech.PROPN);
  }

  private static Map<String, Double> stems(Sentence sentence, Predicate<Token> wanted) {
    LsaSpace space = LsaSpace.bundled();
    Map<String, Double> stems = new LinkedHashMap<>();
    for (Token token : sentence.tokens()) {
      if (wanted.test(token) && token.form().codePoints().anyMatch(Character::isLetterOrDigit)) {
        int rank = space.indexOf(token);
        double rarity =
            rank < 0
                ? 1
                : StrictMath.log(rank / COMMON_RANK) / StrictMath.log(space.size() / COMMON_RANK);
        if (rarity > 0) {
          String lemma = token.lemma().isEmpty() ? token.lowerForm() : token.lowerLemma();
          stems.merge(lemma.substring(0, Math.min(STEM_LENGTH, lemma.length())), rarity, Math::max);
        }
      }
    }
    return stems;
  }
}
