package org.textcoherence.analysis.coreference;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.textcoherence.analysis.coreference.Phrase.Form;
import org.textcoherence.api.Entity;
import org.textcoherence.language.english.NounKind;

/**
 * A cluster of mentions, which is an entity while it grows: its phrases, and what they have told
 * about it.
 */
final class Cluster {
  private static final int MAX_WORDS = 24;
  private static final int MAX_WEIGHT = 5;

  private final List<Phrase> phrases = new ArrayList<>(2);
  private List<String> words = List.of();
  private Phrase representative;
  private Phrase latest;
  private NounKind kind = NounKind.UNKNOWN;
  private NounKind likely = NounKind.UNKNOWN;
  private boolean distinguished;

  /** Whether the resolver's result has this referent already. */
  boolean listed;

  Cluster(Phrase first) {
    representative = first;
    latest = first;
  }

  void add(Phrase phrase) {
    phrases.add(phrase);
    phrase.referent = this;
    latest = phrase;
    likely = likely.refinedBy(phrase.likely);
    distinguished |= phrase.contrast != null;
    // A common noun is a thing only for want of any facts, so a name knows better.
    if (phrase.form == Form.NAME && !isNamed() && kind == NounKind.THING) {
      kind = NounKind.UNKNOWN;
    }
    if (phrase.kind != NounKind.THING
        || !isNamed()
        || phrase.form == Form.NAME
        || phrase.pronoun != null) {
      learn(phrase.kind);
    }
    if (rank(phrase) > rank(representative)) {
      representative = phrase;
    }
    if (words.isEmpty()) {
      words = phrase.words;
    } else if (words.size() < MAX_WORDS && !hasWords(phrase.words)) {
      words = new ArrayList<>(words);
      words.addAll(phrase.words);
    }
  }

  void learn(NounKind more) {
    kind = kind.refinedBy(more);
  }

  NounKind kind() {
    return kind;
  }

  NounKind likely() {
    return likely;
  }

  int size() {
    return phrases.size();
  }

  /** Returns how established the referent is: its mentions, up to a few. */
  int weight() {
    return Math.min(size(), MAX_WEIGHT);
  }

  Phrase latest() {
    return latest;
  }

  boolean isNamed() {
    return representative.form == Form.NAME;
  }

  /** Returns whether all the words have been used of this referent. */
  boolean hasWords(List<String> others) {
    return words.containsAll(others);
  }

  /**
   * "The left engine" is not "the right engine", though "the strong quake" may be "the big quake".
   */
  boolean contrastsWith(Phrase phrase) {
    return distinguished && phrase.contrast != null && !hasWords(List.of(phrase.contrast));
  }

  /** Returns whether no other words have been used of this referent. */
  boolean hasOnlyWords(List<String> others) {
    return others.containsAll(words);
  }

  boolean isEntity() {
    return size() > 1 || representative.form != Form.LATENT;
  }

  Entity toEntity() {
    return Entity.of(representative.label, Lists.transform(phrases, Phrase::mention));
  }

  private boolean isPersonal(Phrase name) {
    return name.kind.isPerson() || (name.likely.isPerson() && kind.agreesWith(NounKind.PERSON));
  }

  /** A column is best called "IBM", then "Machines", then "company", and last "it". */
  private int rank(Phrase phrase) {
    return switch (phrase.form) {
      case PRONOUN -> 0;
      case NAME -> phrase.words.size() == 1 && !isPersonal(phrase) ? 3 : 2;
      default -> 1;
    };
  }
}
