package org.textcoherence.language.english;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** How a sentence begins: with a connective of some sense, or with some kind of word. */
public enum Opener {
  ADDITION,
  CONTRAST,
  CAUSE,
  SEQUENCE,
  CONDITION,
  POINTER,
  PERSONAL,
  SPEAKER,
  DEFINITE,
  INDEFINITE,
  QUESTION,
  NAME,
  NOUN,
  NUMBER,
  PREPOSITION,
  ADVERB,
  OTHER;

  private static final Map<String, Opener> BY_WORD = byWord();

  public static Opener of(Sentence sentence) {
    for (Token token : sentence.tokens()) {
      if (token.partOfSpeech() != PartOfSpeech.PUNCT) {
        return BY_WORD.getOrDefault(token.lowerForm(), ofTag(token.partOfSpeech()));
      }
    }
    return OTHER;
  }

  /** Returns whether such an opening leans on an earlier sentence. */
  public boolean looksBack() {
    return switch (this) {
      case ADDITION, CONTRAST, CAUSE, SEQUENCE, POINTER, PERSONAL -> true;
      default -> false;
    };
  }

  private static Map<String, Opener> byWord() {
    Map<String, Opener> byWord = new HashMap<>();
    for (Opener opener : EnumSet.range(ADDITION, QUESTION)) {
      WordList.named("opener." + opener).forEach(word -> byWord.put(word, opener));
    }
    return byWord;
  }

  private static Opener ofTag(PartOfSpeech tag) {
    return switch (tag) {
      case PROPN -> NAME;
      case NOUN, ADJ -> NOUN;
      case NUM -> NUMBER;
      case ADP -> PREPOSITION;
      case ADV -> ADVERB;
      default -> OTHER;
    };
  }
}
