package org.textcoherence.features.discourse;

import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.features.ProseExtractor;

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

  public static Opener of(Sentence sentence) {
    for (Token token : sentence.tokens()) {
      if (ProseExtractor.isWord(token)) {
        return ofWord(token);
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

  private static Opener ofWord(Token token) {
    return switch (token.lowerForm()) {
      case "and",
          "also",
          "moreover",
          "furthermore",
          "additionally",
          "besides",
          "similarly",
          "likewise",
          "another",
          "other",
          "others",
          "or",
          "nor",
          "indeed" ->
          ADDITION;
      case "but",
          "however",
          "yet",
          "still",
          "nevertheless",
          "nonetheless",
          "instead",
          "rather",
          "conversely",
          "otherwise" ->
          CONTRAST;
      case "so", "thus", "therefore", "hence", "consequently", "accordingly" -> CAUSE;
      case "then",
          "next",
          "later",
          "finally",
          "afterwards",
          "subsequently",
          "meanwhile",
          "soon",
          "eventually",
          "second",
          "third",
          "earlier",
          "previously",
          "now" ->
          SEQUENCE;
      case "if",
          "when",
          "while",
          "although",
          "though",
          "because",
          "after",
          "before",
          "since",
          "as" ->
          CONDITION;
      case "this", "that", "these", "those", "such", "both" -> POINTER;
      case "he", "she", "it", "they", "his", "her", "its", "their" -> PERSONAL;
      case "i", "we", "you", "my", "our", "your" -> SPEAKER;
      case "the" -> DEFINITE;
      case "a", "an" -> INDEFINITE;
      case "what", "why", "how", "who", "where" -> QUESTION;
      default -> ofTag(token.partOfSpeech());
    };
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
