package org.textcoherence.language.english;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;

/** The personal pronouns, each with all its forms. Stored models depend on their order. */
public enum Pronoun {
  HE(NounKind.MAN),
  SHE(NounKind.WOMAN),
  IT(NounKind.THING),
  THEY(NounKind.UNKNOWN),
  I(NounKind.PERSON),
  WE(NounKind.UNKNOWN),
  YOU(NounKind.PERSON);

  private final NounKind kind;

  Pronoun(NounKind kind) {
    this.kind = kind;
  }

  /** Returns the pronoun that a lower-case word is a form of. */
  public static @Nullable Pronoun of(String word) {
    return switch (word) {
      case "he", "him", "his", "himself" -> HE;
      case "she", "her", "hers", "herself" -> SHE;
      case "it", "its", "itself" -> IT;
      case "they", "them", "their", "theirs", "themselves" -> THEY;
      case "i", "me", "my", "mine", "myself" -> I;
      case "we", "us", "our", "ours", "ourselves" -> WE;
      case "you", "your", "yours", "yourself", "yourselves" -> YOU;
      default -> null;
    };
  }

  /** Returns a token's pronoun, unless it is a reflexive, which never looks past its clause. */
  public static @Nullable Pronoun of(Token token) {
    return fitsTag(token) && !isReflexive(token.lowerForm()) ? of(token.lowerForm()) : null;
  }

  /** Also reads the pronoun of a contraction that was left whole, such as "they'll". */
  public static @Nullable Pronoun opening(String word) {
    int apostrophe = Math.max(word.indexOf('\''), word.indexOf('’'));
    return apostrophe > 0 && apostrophe <= 4 ? opening(word.substring(0, apostrophe)) : of(word);
  }

  /** Returns whether a token's tag is one that a pronoun can have. */
  public static boolean fitsTag(Token token) {
    return token.partOfSpeech() == PartOfSpeech.PRON || token.partOfSpeech() == PartOfSpeech.DET;
  }

  /** Returns whether a pronoun's form is like "herself". */
  public static boolean isReflexive(String form) {
    return form.endsWith("self") || form.endsWith("selves");
  }

  /** Returns the pronouns that could stand for a word. A name may be a team's. */
  public static Set<Pronoun> thatCouldMean(Token token) {
    String word = token.lowerForm();
    if (!token.partOfSpeech().isNoun()) {
      return WordList.GROUPS.contains(word) ? EnumSet.of(THEY) : Set.of();
    }
    Set<Pronoun> all = EnumSet.of(IT);
    if (!token.tag().equals("NN") || token.hasRelation("conj")) {
      all.add(THEY);
    }
    WordFacts facts = WordFacts.of(word);
    NounKind asNoun = facts.kindOfNoun(word);
    NounKind asName = word.equals(token.form()) ? NounKind.UNKNOWN : facts.bearer();
    boolean man = asNoun.agreesWith(NounKind.MAN) || asName == NounKind.MAN;
    boolean woman = asNoun.agreesWith(NounKind.WOMAN) || asName == NounKind.WOMAN;
    boolean unknownName =
        token.partOfSpeech() == PartOfSpeech.PROPN
            && !man
            && !woman
            && !WordList.DATES.contains(word);
    if (man || unknownName) {
      all.add(HE);
    }
    if (woman || unknownName) {
      all.add(SHE);
    }
    return all;
  }

  /** Returns what the pronoun says of its referent. */
  public NounKind kind() {
    return kind;
  }

  /** Returns whether it means neither the speaker nor the hearer. */
  public boolean isThirdPerson() {
    return compareTo(I) < 0;
  }

  /** Returns whether it always means several. */
  public boolean isPlural() {
    return this == WE || this == THEY;
  }
}
