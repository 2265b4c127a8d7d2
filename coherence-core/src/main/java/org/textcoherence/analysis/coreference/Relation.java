package org.textcoherence.analysis.coreference;

import org.textcoherence.api.Token;

/** The dependency relations that the rules tell apart. */
enum Relation {
  ROOT,
  SUBJECT,
  OBJECT,
  OBLIQUE,
  EXPLETIVE,
  COPULA,
  /** A clause that is an argument: "that it rains", "to go". */
  COMPLEMENT,
  ADVERBIAL_CLAUSE,
  CONJUNCT,
  APPOSITIVE,
  CASE,
  PUNCTUATION,
  OTHER,
  // The rest are inside a noun phrase.
  DETERMINER,
  POSSESSOR,
  ADJECTIVE,
  NUMBER,
  COMPOUND,
  FLAT,
  /** A noun after the head: "of power". */
  NOUN_MODIFIER,
  RELATIVE_CLAUSE;

  static Relation of(Token token) {
    return token.head() == Token.ROOT ? ROOT : of(token.relation());
  }

  private static Relation of(String relation) {
    return switch (relation) {
      case "nsubj", "nsubj:pass" -> SUBJECT;
      case "obj", "iobj" -> OBJECT;
      case "obl" -> OBLIQUE;
      case "expl" -> EXPLETIVE;
      case "cop" -> COPULA;
      case "ccomp", "xcomp", "csubj" -> COMPLEMENT;
      case "advcl" -> ADVERBIAL_CLAUSE;
      case "conj" -> CONJUNCT;
      case "appos" -> APPOSITIVE;
      case "case" -> CASE;
      case "punct" -> PUNCTUATION;
      case "det" -> DETERMINER;
      case "nmod:poss" -> POSSESSOR;
      case "amod" -> ADJECTIVE;
      case "nummod" -> NUMBER;
      case "compound", "nmod:desc" -> COMPOUND;
      case "flat" -> FLAT;
      case "nmod" -> NOUN_MODIFIER;
      case "acl", "acl:relcl" -> RELATIVE_CLAUSE;
      case "advmod", "aux", "aux:pass", "cc", "mark", "dep" -> OTHER;
      default -> {
        int subtype = relation.indexOf(':');
        yield subtype < 0 ? OTHER : of(relation.substring(0, subtype));
      }
    };
  }

  /** Returns this relation as a member of a set that is held in an int. */
  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  int bit() {
    return 1 << ordinal();
  }

  boolean isInsideNounPhrase() {
    return compareTo(DETERMINER) >= 0;
  }
}
