package org.textcoherence.analysis.coreference;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.coreference.Phrase.Form;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.NounKind;
import org.textcoherence.language.english.Plurals;
import org.textcoherence.language.english.WordFacts;
import org.textcoherence.language.english.WordFacts.Trait;

/** Describes the phrase that a noun heads: its extent, form, number, kind and words. */
final class NounReader {
  /** No real phrase has more, and the bound keeps a degenerate tree cheap. */
  static final int MAX_DEPENDENTS = 16;

  private final DependencyTree tree;
  private final NameReader names;

  NounReader(DependencyTree tree) {

    this.tree = tree;
    this.names = new NameReader(tree);
  }

  /** Returns null for a noun that is only part of a name, or the unit of a measure. */
  @Nullable Phrase read(int sentence, int head) {
    if (names.isPartOfName(head)) {
      return null;
    }
    Token token = tree.token(head);
    Phrase phrase = new Phrase(sentence, head, token.lowerForm());
    phrase.predicate = tree.has(head, Relation.COPULA) && !tree.has(head, Relation.CASE);
    phrase.plural = Plurals.isPlural(token);
    readDependents(phrase);
    if (names.isProper(head)) {
      names.read(phrase);
    } else {
      String noun = phrase.plural ? Plurals.singular(phrase.label) : phrase.label;
      WordFacts facts = WordFacts.of(noun);
      if (facts.is(Trait.UNIT) && tree.has(head, Relation.NUMBER)) {
        return null;
      }
      phrase.noun = WordFacts.synonym(noun);
      phrase.kind = facts.kindOfNoun(noun);
      phrase.likely = facts.is(Trait.LIKELY_PERSON) ? NounKind.PERSON : NounKind.UNKNOWN;
      if (facts.bearer() != NounKind.UNKNOWN && mayBeName(phrase, token)) {
        phrase.kind = NounKind.UNKNOWN;
        phrase.likely = facts.bearer();
      }
      phrase.acronym = NameReader.isAcronym(token.form());
      if (tree.relation(head) == Relation.COMPOUND) {
        phrase.form = Form.MODIFIER;
      }
    }
    return phrase;
  }

  private void readDependents(Phrase phrase) {
    int child = tree.firstChild(phrase.head);
    boolean ended = false;
    for (int n = 0; child != DependencyTree.NONE && n < MAX_DEPENDENTS; n++) {
      Relation relation = tree.relation(child);
      ended |=
          child > phrase.head && (relation == Relation.CONJUNCT || relation == Relation.APPOSITIVE);
      if (!ended
          && (relation.isInsideNounPhrase()
              || (relation == Relation.CASE && child > phrase.head))) {
        phrase.start = Math.min(phrase.start, tree.first(child));
        phrase.end = Math.max(phrase.end, tree.last(child) + 1);
        readDependent(phrase, child, relation);
      }
      child = tree.nextSibling(child);
    }
  }

  private void readDependent(Phrase phrase, int child, Relation relation) {
    switch (relation) {
      case DETERMINER -> phrase.form = formAfter(tree.word(child));
      case POSSESSOR -> phrase.form = Form.DEFINITE;
      case NUMBER -> {
        phrase.form = phrase.form == Form.BARE ? Form.INDEFINITE : phrase.form;
        narrow(phrase, child);
      }
      case ADJECTIVE, COMPOUND, FLAT -> narrow(phrase, child);
      case NOUN_MODIFIER -> phrase.complement = tree.word(child);
      default -> {}
    }
  }

  private void narrow(Phrase phrase, int modifier) {
    if (phrase.words.isEmpty()) {
      phrase.words = new ArrayList<>(4);
    }
    String word = tree.word(modifier);
    phrase.words.add(word);
    if (WordFacts.of(word).is(Trait.CONTRAST)) {
      phrase.contrast = word;
    }
  }

  private static Form formAfter(String determiner) {
    return switch (determiner) {
      case "the", "this", "that", "these", "those", "both" -> Form.DEFINITE;
      case "my", "our", "your", "his", "her", "its", "their" -> Form.DEFINITE;
      case "a", "an", "another" -> Form.INDEFINITE;
      default -> Form.QUANTIFIED;
    };
  }

  /** The capital of "Hope opened the shop" may only start the sentence. */
  private static boolean mayBeName(Phrase phrase, Token noun) {
    return phrase.end - phrase.start == 1
        && !phrase.plural
        && Character.isUpperCase(noun.form().charAt(0));
  }
}
