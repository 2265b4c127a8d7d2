package org.textcoherence.coreference;

import org.jspecify.annotations.Nullable;

/** The personal pronouns, each with all its forms. */
enum Pronoun {
  I(Kind.PERSON),
  WE(Kind.UNKNOWN),
  YOU(Kind.PERSON),
  HE(Kind.MAN),
  SHE(Kind.WOMAN),
  IT(Kind.THING),
  THEY(Kind.UNKNOWN);

  final Kind kind;

  Pronoun(Kind kind) {
    this.kind = kind;
  }

  /** Returns the pronoun of which this is a form. A tokenizer may have left "it's" whole. */
  static @Nullable Pronoun of(String word) {
    return switch (word) {
      case "i", "me", "my", "mine", "myself" -> I;
      case "we", "us", "our", "ours", "ourselves" -> WE;
      case "you", "your", "yours", "yourself", "yourselves" -> YOU;
      case "he", "him", "his", "himself" -> HE;
      case "she", "her", "hers", "herself" -> SHE;
      case "it", "its", "itself" -> IT;
      case "they", "them", "their", "theirs", "themselves" -> THEY;
      default -> {
        int apostrophe = Math.max(word.indexOf('\''), word.indexOf('’'));
        yield apostrophe > 0 && apostrophe <= 4 ? of(word.substring(0, apostrophe)) : null;
      }
    };
  }

  boolean isThirdPerson() {
    return compareTo(HE) >= 0;
  }

  boolean isPlural() {
    return this == WE || this == THEY;
  }
}
