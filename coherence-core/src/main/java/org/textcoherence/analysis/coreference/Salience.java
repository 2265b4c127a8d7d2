package org.textcoherence.analysis.coreference;

import org.textcoherence.analysis.coreference.Phrase.Form;
import org.textcoherence.language.english.NounKind;
import org.textcoherence.language.english.Pronoun;

/**
 * Scores a phrase as a pronoun's antecedent, by salience factors as in Lappin and Leass (1994). The
 * weights were set on GUM's training documents.
 */
final class Salience {
  static final int IMPOSSIBLE = Integer.MIN_VALUE;

  private static final int UNLISTED_NAME = -25;

  private static final int UNLIKELY_THING = -30;

  private Salience() {}

  /** Returns {@link #IMPOSSIBLE} if the two disagree or the grammar keeps them apart. */
  static int of(Phrase candidate, Phrase phrase, Pronoun pronoun) {
    int agreement = agreement(candidate, pronoun);
    if (agreement == IMPOSSIBLE || !canBind(candidate, phrase)) {
      return IMPOSSIBLE;
    }
    return agreement + prominence(candidate) + closeness(candidate, phrase);
  }

  /** Scores how well number, gender and person fit. */
  static int agreement(Phrase candidate, Pronoun pronoun) {
    NounKind kind = candidate.referent().kind();
    boolean participant = candidate.pronoun != null && !candidate.pronoun.isThirdPerson();
    if (participant || candidate.form == Form.MODIFIER || kind == NounKind.TIME) {
      return IMPOSSIBLE;
    }
    if (pronoun == Pronoun.THEY) {
      return agreementWithThey(candidate, kind);
    }
    if (candidate.plural || !kind.agreesWith(pronoun.kind())) {
      return IMPOSSIBLE;
    }
    NounKind likely = kind == NounKind.UNKNOWN ? candidate.referent().likely() : kind;
    if (pronoun == Pronoun.IT) {
      return likely.isPerson() ? UNLIKELY_THING : 0;
    }
    if (likely == NounKind.PERSON) {
      return 0;
    }
    if (likely == pronoun.kind()) {
      return 20;
    }
    return likely == NounKind.UNKNOWN && candidate.referent().isNamed() ? UNLISTED_NAME : -60;
  }

  private static int agreementWithThey(Phrase candidate, NounKind kind) {
    if (candidate.plural) {
      return kind.isPerson() || candidate.likely.isPerson() ? 20 : kind == NounKind.THING ? 0 : 10;
    }
    if (kind == NounKind.ORGANIZATION) {
      return -30;
    }
    // "The BBC", "the user" and "someone" may be "they", though a plural is far likelier.
    if (candidate.referent().isNamed()) {
      return kind == NounKind.THING && candidate.relation == Relation.SUBJECT ? -60 : IMPOSSIBLE;
    }
    return kind == NounKind.PERSON ? -60 : IMPOSSIBLE;
  }

  /** Returns whether the phrase may well be one person, other than the speaker or the hearer. */
  static boolean isSomeone(Phrase phrase) {
    return Math.max(agreement(phrase, Pronoun.HE), agreement(phrase, Pronoun.SHE)) >= UNLISTED_NAME;
  }

  /** In "Ann saw her" and in "her sister", "her" is neither Ann nor the sister. */
  private static boolean canBind(Phrase candidate, Phrase pronoun) {
    if (candidate.sentence != pronoun.sentence) {
      return true;
    }
    if (candidate.contains(pronoun) && pronoun.head - candidate.head <= 3) {
      return false;
    }
    boolean coArguments =
        candidate.governor == pronoun.governor || candidate.head == pronoun.governor;
    return !coArguments || pronoun.reflexive || pronoun.relation == Relation.POSSESSOR;
  }

  private static int prominence(Phrase candidate) {
    int role =
        switch (candidate.relation) {
          case SUBJECT -> candidate.mainClause ? 60 : 50;
          case OBJECT, POSSESSOR, ROOT -> 20;
          case OBLIQUE -> 10;
          case CONJUNCT -> -10;
          case COMPOUND -> -30;
          default -> 0;
        };
    return role
        + 4 * candidate.referent().weight()
        - (candidate.predicate ? 30 : 0)
        - (candidate.form == Form.LATENT ? 10 : 0);
  }

  private static int closeness(Phrase candidate, Phrase pronoun) {
    int score = candidate.pronoun == pronoun.pronoun ? 10 : 0;
    score -= candidate.quoted == pronoun.quoted ? 0 : 10;
    if (candidate.sentence != pronoun.sentence) {
      return score - 30 * (pronoun.sentence - candidate.sentence);
    }
    score += pronoun.relation == Relation.POSSESSOR ? 30 : 10;
    score += pronoun.reflexive && candidate.governor == pronoun.governor ? 100 : 0;
    return score - (candidate.contains(pronoun) ? 20 : 0);
  }
}
