package org.textcoherence.analysis.coreference;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.coreference.Phrase.Form;
import org.textcoherence.language.english.NounKind;

/** The sieves for common nouns: the same head, and "the company" for a name. */
final class NominalSieve {
  private static final int SENTENCES_BACK_TO_A_NAME = 2;

  private final RecentPhrases heads = new RecentPhrases();
  private final RecentPhrases modifiers = new RecentPhrases();
  private final List<Phrase> history;

  /** Takes the resolver's growing list of the phrases so far. */
  NominalSieve(List<Phrase> history) {
    this.history = history;
  }

  @Nullable Phrase antecedent(Phrase phrase) {
    if (phrase.predicate) {
      return null;
    }
    Phrase sameHead = sameHead(phrase);
    Phrase name = canStandForName(phrase) ? mostSalientName(phrase) : null;
    if (name == null && sameHead == null) {
      return sameModifier(phrase);
    }
    if (name == null || sameHead == null) {
      return name == null ? sameHead : name;
    }
    boolean newTopic =
        name.relation == Relation.SUBJECT && name.sentence > sameHead.referent().latest().sentence;
    return newTopic ? name : sameHead;
  }

  void remember(Phrase phrase) {
    (phrase.form == Form.MODIFIER ? modifiers : heads).put(phrase.noun, phrase);
    if (phrase.description != null) {
      heads.put(phrase.description, phrase);
    }
  }

  /** After "Coron is a town", "the town" is Coron. */
  void rememberAs(String noun, Phrase subject) {
    heads.put(noun, subject);
  }

  private @Nullable Phrase sameHead(Phrase phrase) {
    List<Phrase> filed = heads.get(phrase.noun);
    for (int i = 0; i < filed.size(); i++) {
      Phrase earlier = filed.get(i);
      // A modifier shows no number: a "brake failure" may be of "the brakes".
      if ((earlier.plural == phrase.plural || phrase.form == Form.MODIFIER)
          && !earlier.contains(phrase)
          && !phrase.contains(earlier)
          && canTakeUp(phrase, earlier)
          && !haveOtherOwners(phrase, earlier)) {
        return earlier;
      }
    }
    return null;
  }

  /** "An engine fire" brings in "the engine". */
  private @Nullable Phrase sameModifier(Phrase phrase) {
    List<Phrase> filed = modifiers.get(phrase.noun);
    boolean known = phrase.form == Form.MODIFIER || phrase.form == Form.DEFINITE;
    return known && !filed.isEmpty() ? filed.get(0) : null;
  }

  private static boolean canTakeUp(Phrase phrase, Phrase earlier) {
    return switch (phrase.form) {
      case INDEFINITE -> false;
      case BARE ->
          isSameKind(phrase, earlier) && Objects.equals(phrase.complement, earlier.complement);
      default -> !earlier.referent().contrastsWith(phrase);
    };
  }

  /** "Approved receipts" are the "receipts" of before, where "tax receipts" are a kind of them. */
  private static boolean isSameKind(Phrase phrase, Phrase earlier) {
    return phrase.words.equals(earlier.words)
        || (phrase.plural && phrase.lastingWords().equals(earlier.lastingWords()));
  }

  /** "Her car" is not "my car". */
  private static boolean haveOtherOwners(Phrase phrase, Phrase earlier) {
    Phrase owner = phrase.possessor;
    Phrase other = earlier.possessor;
    if (owner == null || other == null) {
      return false;
    }
    if (owner.pronoun == null) {
      return owner.referent != other.referent && !owner.noun.equals(other.noun);
    }
    // This sentence's pronouns are not resolved yet, so agreement has to do.
    return other.pronoun != null
        ? owner.pronoun != other.pronoun
        : !owner.pronoun.isThirdPerson()
            || owner.plural != other.plural
            || !owner.kind.agreesWith(other.kind);
  }

  private static boolean canStandForName(Phrase phrase) {
    return phrase.form == Form.DEFINITE
        && (phrase.kind == NounKind.ORGANIZATION || phrase.kind == NounKind.PLACE)
        && !phrase.plural
        && phrase.possessor == null
        && phrase.words.isEmpty();
  }

  private @Nullable Phrase mostSalientName(Phrase phrase) {
    Phrase best = null;
    int bestScore = Integer.MIN_VALUE;
    for (int i = history.size() - 1; i >= Math.max(0, history.size() - PronounSieve.WINDOW); i--) {
      Phrase earlier = history.get(i);
      int distance = phrase.sentence - earlier.sentence;
      if (distance > SENTENCES_BACK_TO_A_NAME) {
        break;
      }
      Cluster referent = earlier.referent;
      boolean coArgument = distance == 0 && earlier.governor == phrase.governor;
      if (referent != null && !coArgument && describes(phrase.noun, earlier)) {
        int score =
            (earlier.relation == Relation.SUBJECT ? 2 : 0) + referent.weight() - 2 * distance;
        if (score > bestScore) {
          best = earlier;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private static boolean describes(String noun, Phrase name) {
    if (!name.referent().isNamed() || name.plural) {
      return false;
    }
    NounKind kind = name.referent().kind();
    if (kind == NounKind.UNKNOWN && name.referent().likely().isPerson()) {
      return false;
    }
    boolean unlisted = kind == NounKind.UNKNOWN || kind == NounKind.THING;
    return switch (noun) {
      case "company", "automaker", "carmaker", "manufacturer", "retailer", "startup" ->
          unlisted || (kind == NounKind.ORGANIZATION && isBusiness(name));
      case "organization", "agency", "group" ->
          kind == NounKind.ORGANIZATION || (unlisted && name.relation == Relation.SUBJECT);
      case "team", "club", "band", "party", "airline", "bank", "charity" ->
          unlisted && name.relation == Relation.SUBJECT;
      case "country" -> kind == NounKind.COUNTRY;
      case "city", "town", "village", "island" ->
          kind == NounKind.PLACE || kind == NounKind.UNKNOWN;
      default -> false;
    };
  }

  private static boolean isBusiness(Phrase name) {
    return switch (name.description == null ? name.noun : name.description) {
      case "company", "group", "bank", "airline", "airlines", "studio", "network" -> true;
      default -> false;
    };
  }
}
