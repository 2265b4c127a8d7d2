package org.textcoherence.analysis.features.health;

import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.textcoherence.analysis.features.discourse.Speech;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.Pronoun;
import org.textcoherence.language.english.WordList;

/**
 * The pronouns of a sentence that need an earlier sentence, and those for which it has a word.
 *
 * @param needy the index of each such pronoun's first token
 * @param offered the pronouns that a later sentence could use for something in this one
 * @param lasting those of "he" and "she" for which it has a name or a pronoun, and not just a
 *     common noun
 */
record PronounUses(Map<Pronoun, Integer> needy, Set<Pronoun> offered, Set<Pronoun> lasting) {
  private static final Set<Pronoun> PERSONAL = Sets.immutableEnumSet(Pronoun.HE, Pronoun.SHE);

  static PronounUses of(Sentence sentence) {
    Map<Pronoun, Integer> needy = new EnumMap<>(Pronoun.class);
    Set<Pronoun> offered = EnumSet.noneOf(Pronoun.class);
    Set<Pronoun> named = EnumSet.noneOf(Pronoun.class);
    Set<Pronoun> lasting = EnumSet.noneOf(Pronoun.class);
    for (int i = 0; i < sentence.size(); i++) {
      Pronoun pronoun = Pronoun.of(sentence.token(i));
      if (pronoun == null) {
        Set<Pronoun> possible = Pronoun.thatCouldMean(sentence.token(i));
        if (possible.isEmpty()) {
          continue;
        }
        if (!couldBePerson(sentence, i)) {
          possible = EnumSet.copyOf(possible);
          possible.remove(Pronoun.HE);
          possible.remove(Pronoun.SHE);
        }
        named.addAll(possible);
        if (sentence.token(i).partOfSpeech() == PartOfSpeech.PROPN) {
          lasting.addAll(possible);
        }
      } else if (offered.add(pronoun)
          && pronoun.isThirdPerson()
          && !named.contains(pronoun)
          && !(pronoun == Pronoun.THEY
              && !Collections.disjoint(offered, Set.of(Pronoun.HE, Pronoun.SHE)))
          && !needsNoAntecedent(sentence, i)) {
        needy.put(pronoun, i);
      }
    }
    // "In her office, Jennifer Baum works": any but the main subject may be named later on.
    needy
        .entrySet()
        .removeIf(use -> named.contains(use.getKey()) && !isMainSubject(sentence, use.getValue()));
    // A speaker's pronouns refer to a conversation that the text need not show.
    if (!needy.isEmpty() && Speech.of(sentence).quotes()) {
      needy.clear();
    }
    lasting.addAll(offered);
    lasting.retainAll(PERSONAL);
    offered.addAll(named);
    // People who are mentioned one by one become "they".
    if (offered.contains(Pronoun.HE) || offered.contains(Pronoun.SHE)) {
      offered.add(Pronoun.THEY);
    }
    return new PronounUses(needy, offered, lasting);
  }

  /** Nobody is meant in "user input", "in Lisbon" or "Aria 5". */
  private static boolean couldBePerson(Sentence sentence, int at) {
    Token token = sentence.token(at);
    if (token.hasRelation("compound")
        && token.head() != Token.ROOT
        && sentence.token(token.head()).partOfSpeech() != PartOfSpeech.PROPN) {
      return false;
    }
    return token.partOfSpeech() != PartOfSpeech.PROPN
        || !((at > 0 && sentence.token(at - 1).lowerForm().equals("in"))
            || (at + 1 < sentence.size()
                && sentence.token(at + 1).partOfSpeech() == PartOfSpeech.NUM));
  }

  /** "His or her" means anyone, and "it" means nothing in "It is late" or "It helps to ask". */
  private static boolean needsNoAntecedent(Sentence sentence, int at) {
    Token token = sentence.token(at);
    if (Pronoun.of(token) != Pronoun.IT) {
      return isAlternative(sentence, at - 1) || isAlternative(sentence, at + 1);
    }
    if (!isMainSubject(sentence, at)) {
      return true;
    }
    Token verb = sentence.token(token.head());
    return verb.partOfSpeech() != PartOfSpeech.VERB
        || WordList.IMPERSONAL_VERBS.contains(verb.lowerLemma())
        || sentence.tokens().stream()
            .filter(other -> other.head() == token.head())
            .anyMatch(
                t -> t.hasRelation("ccomp") || t.hasRelation("xcomp") || t.hasRelation("csubj"));
  }

  private static boolean isAlternative(Sentence sentence, int at) {
    return at > 0
        && at + 1 < sentence.size()
        && Set.of("or", "/").contains(sentence.token(at).lowerForm())
        && Pronoun.of(sentence.token(at - 1)) != null
        && Pronoun.of(sentence.token(at + 1)) != null;
  }

  private static boolean isMainSubject(Sentence sentence, int at) {
    Token token = sentence.token(at);
    return token.hasRelation("nsubj")
        && token.head() != Token.ROOT
        && sentence.token(token.head()).head() == Token.ROOT;
  }
}
