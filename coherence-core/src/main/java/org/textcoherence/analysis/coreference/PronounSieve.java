package org.textcoherence.analysis.coreference;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.textcoherence.language.english.Pronoun;

/** The sieves for pronouns: the most salient phrase nearby that agrees, or the one who speaks. */
final class PronounSieve {
  /** How many phrases away an antecedent may be. */
  static final int WINDOW = 64;

  private static final int SENTENCES_BACK_TO_A_THING = 2;
  private static final int SENTENCES_BACK_TO_A_PERSON = 4;
  private static final int SENTENCES_BACK_TO_THE_SAME_PRONOUN = 20;
  private static final int SENTENCES_BACK_TO_A_QUOTATION = 3;
  private static final int COST_OF_A_PHRASE_BETWEEN = 2;

  private final List<Phrase> history;
  private final Map<Pronoun, Phrase> latest = new EnumMap<>(Pronoun.class);
  private final Map<Pronoun, Phrase> latestQuoted = new EnumMap<>(Pronoun.class);

  /** Takes the resolver's growing list of the phrases so far. */
  PronounSieve(List<Phrase> history) {
    this.history = history;
  }

  /** Resolves the pronoun at a position of the history, once its sentence's nouns are resolved. */
  @Nullable Phrase antecedent(Pronoun pronoun, int position) {
    Phrase phrase = history.get(position);
    if (pronoun.isThirdPerson()) {
      Phrase last = latest.put(pronoun, phrase);
      Phrase found = mostSalient(pronoun, position);
      if (found == null && phrase.fronted) {
        found = subjectAhead(pronoun, position);
      }
      if (found == null && pronoun == Pronoun.THEY) {
        return oneOfAPair(position);
      }
      return found == null && pronoun.kind().isPerson()
          ? within(SENTENCES_BACK_TO_THE_SAME_PRONOUN, last, phrase)
          : found;
    }
    // "I", "we" and "you" stay the same throughout, except that a quotation has its own.
    if (!phrase.quoted) {
      return latest.put(pronoun, phrase);
    }
    Phrase last = latestQuoted.put(pronoun, phrase);
    Phrase speaker = pronoun == Pronoun.I ? speaker(position) : null;
    return speaker != null ? speaker : within(SENTENCES_BACK_TO_A_QUOTATION, last, phrase);
  }

  private @Nullable Phrase mostSalient(Pronoun pronoun, int position) {
    Phrase phrase = history.get(position);
    int reach = pronoun.kind().isPerson() ? SENTENCES_BACK_TO_A_PERSON : SENTENCES_BACK_TO_A_THING;
    Phrase best = null;
    int bestScore = Salience.IMPOSSIBLE;
    for (int i = position - 1; i >= Math.max(0, position - WINDOW); i--) {
      Phrase earlier = history.get(i);
      if (phrase.sentence - earlier.sentence > reach) {
        break;
      }
      int salience = Salience.of(earlier, phrase, pronoun);
      int cost = (position - i) * COST_OF_A_PHRASE_BETWEEN;
      if (salience != Salience.IMPOSSIBLE && salience - cost > bestScore) {
        best = earlier;
        bestScore = salience - cost;
      }
    }
    return best;
  }

  /** "Before she left, Ann locked up." */
  private @Nullable Phrase subjectAhead(Pronoun pronoun, int position) {
    for (int i = position + 1; i < Math.min(history.size(), position + WINDOW); i++) {
      Phrase later = history.get(i);
      if (later.mainClause && later.referent != null) {
        return Salience.agreement(later, pronoun) == Salience.IMPOSSIBLE ? null : later;
      }
    }
    return null;
  }

  /** After "Tom met Ann", "they" is both. A mention has one entity, so it joins the earlier. */
  private @Nullable Phrase oneOfAPair(int position) {
    Phrase second = null;
    for (int i = position - 1; i >= Math.max(0, position - WINDOW); i--) {
      Phrase earlier = history.get(i);
      if (history.get(position).sentence - earlier.sentence > SENTENCES_BACK_TO_A_THING) {
        break;
      }
      if (Salience.isSomeone(earlier)) {
        if (second != null && second.referent != earlier.referent) {
          return earlier;
        }
        second = earlier;
      }
    }
    return null;
  }

  /** Finds who "said" it, in this sentence or the one before. */
  private @Nullable Phrase speaker(int position) {
    int sentence = history.get(position).sentence;
    int last = Math.min(history.size() - 1, position + WINDOW);
    for (int i = last; i >= Math.max(0, position - WINDOW); i--) {
      Phrase other = history.get(i);
      if (sentence - other.sentence > 1) {
        break;
      }
      if (other.speaks && !other.quoted && !other.plural && other.referent != null) {
        return other;
      }
    }
    return null;
  }

  private static @Nullable Phrase within(int sentences, @Nullable Phrase earlier, Phrase phrase) {
    return earlier != null && phrase.sentence - earlier.sentence <= sentences ? earlier : null;
  }
}
