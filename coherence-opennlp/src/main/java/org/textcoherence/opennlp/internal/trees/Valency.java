package org.textcoherence.opennlp.internal.trees;

import org.textcoherence.opennlp.internal.words.Tag;

/**
 * Kinds of dependent, one bit each. A set of them is a valency feature: it sums up what a head has
 * taken so far.
 */
final class Valency {
  static final int NOMINAL = 1;
  static final int VERB = 1 << 1;
  static final int AUXILIARY = 1 << 2;
  static final int PREPOSITION = 1 << 3;
  static final int SUBORDINATOR = 1 << 4;
  static final int COORDINATOR = 1 << 5;
  static final int DETERMINER = 1 << 6;
  static final int ADJECTIVE = 1 << 7;
  static final int PUNCTUATION = 1 << 8;
  static final int WH_WORD = 1 << 9;
  static final int POSSESSIVE = 1 << 10;

  /** A phrase that a preposition introduces. */
  static final int OBLIQUE = 1 << 11;

  /** A phrase that a coordinator introduces. */
  static final int CONJUNCT = 1 << 12;

  /** A clause that a subordinator introduces. */
  static final int CLAUSE = 1 << 13;

  /** The words that introduce a phrase. */
  static final int MARKERS = PREPOSITION | SUBORDINATOR | COORDINATOR;

  private Valency() {}

  /** Returns the kind of a word that has no dependents. */
  static int of(Tag tag) {
    if (tag.penn().charAt(0) == 'W') {
      return WH_WORD;
    }
    return switch (tag.partOfSpeech()) {
      case NOUN, PROPN, NUM, SYM -> NOMINAL;
      case PRON -> tag.penn().equals("PRP$") ? DETERMINER : NOMINAL;
      case VERB -> VERB;
      case AUX -> AUXILIARY;
      case ADP -> PREPOSITION;
      case SCONJ -> SUBORDINATOR;
      case CCONJ -> COORDINATOR;
      case DET -> DETERMINER;
      case ADJ -> ADJECTIVE;
      case PUNCT -> PUNCTUATION;
      case PART ->
          switch (tag.penn()) {
            case "TO" -> SUBORDINATOR;
            case "POS" -> POSSESSIVE;
            default -> 0;
          };
      default -> 0;
    };
  }

  /** Returns the kind of a phrase, from those of its head and of the dependents on each side. */
  static int ofPhrase(int head, int left, int right) {
    if ((left & COORDINATOR) != 0) {
      return CONJUNCT;
    }
    if ((left & SUBORDINATOR) != 0) {
      return CLAUSE;
    }
    if ((left & PREPOSITION) != 0) {
      return OBLIQUE;
    }
    if ((right & POSSESSIVE) != 0) {
      return DETERMINER;
    }
    return (left & AUXILIARY) != 0 ? VERB : head;
  }
}
