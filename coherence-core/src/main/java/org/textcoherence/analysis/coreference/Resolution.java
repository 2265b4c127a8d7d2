package org.textcoherence.analysis.coreference;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.coreference.Phrase.Form;
import org.textcoherence.api.Entity;
import org.textcoherence.language.english.NounKind;

/**
 * A multi-pass sieve, after Raghunathan and others (2010), but in one pass over the text: each
 * phrase goes through its sieves, the surest first.
 */
final class Resolution {
  private final List<Phrase> history = new ArrayList<>();
  private final NameSieve names = new NameSieve();
  private final NominalSieve descriptions = new NominalSieve(history);
  private final PronounSieve pronouns = new PronounSieve(history);

  /** Takes the next sentence. Its nouns go first, since a pronoun may point forward. */
  void add(List<Phrase> sentence) {
    int start = history.size();
    for (Phrase phrase : sentence) {
      if (phrase.pronoun == null) {
        resolveNoun(phrase);
      }
      history.add(phrase);
    }
    for (int position = start; position < history.size(); position++) {
      Phrase phrase = history.get(position);
      if (phrase.pronoun != null) {
        join(phrase, pronouns.antecedent(phrase.pronoun, position));
      }
    }
    for (Phrase phrase : sentence) {
      if (phrase.predicate && phrase.anchor != null && phrase.form != Form.NAME) {
        descriptions.rememberAs(phrase.noun, phrase.anchor);
        phrase
            .anchor
            .referent()
            .learn(phrase.kind == NounKind.THING ? NounKind.UNKNOWN : phrase.kind);
      }
    }
  }

  /** Returns the entities in the order of their first mentions. */
  List<Entity> entities() {
    List<Entity> entities = new ArrayList<>();
    for (Phrase phrase : history) {
      Cluster referent = phrase.referent();
      if (!referent.listed && referent.isEntity()) {
        referent.listed = true;
        entities.add(referent.toEntity());
      }
    }
    return List.copyOf(entities);
  }

  private void resolveNoun(Phrase phrase) {
    if (phrase.form == Form.LATENT) {
      join(phrase, null);
      return;
    }
    boolean name = phrase.form == Form.NAME;
    Phrase antecedent = name || phrase.acronym ? names.antecedent(phrase) : null;
    Phrase anchor = phrase.predicate ? null : phrase.anchor;
    if (anchor != null && anchor.referent != null) {
      if (antecedent == null) {
        antecedent = anchor;
      } else if (anchor.referent.size() == 1 && anchor.referent != antecedent.referent) {
        // In "the chair, Ann Lee", the name tells who the description is.
        join(anchor, antecedent);
      }
    }
    join(phrase, antecedent != null || name ? antecedent : descriptions.antecedent(phrase));
    if (name) {
      names.remember(phrase);
    }
    if (!phrase.predicate) {
      descriptions.remember(phrase);
    }
  }

  private static void join(Phrase phrase, @Nullable Phrase antecedent) {
    (antecedent == null ? new Cluster(phrase) : antecedent.referent()).add(phrase);
  }
}
