package org.textcoherence.analysis.coreference;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.coreference.Phrase.Form;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.NounKind;
import org.textcoherence.language.english.Pronoun;
import org.textcoherence.language.english.WordFacts;
import org.textcoherence.language.english.WordFacts.Trait;
import org.textcoherence.language.english.WordList;

/** Finds the phrases of one sentence that can refer, and how they hang together. */
final class PhraseFinder {
  private static final int MAX_FRONTED_DEPTH = 4;

  private final DependencyTree tree;
  private final NounReader nouns;
  private final int sentence;
  private final @Nullable Phrase[] byHead;
  private final List<Phrase> phrases = new ArrayList<>();

  private PhraseFinder(DependencyTree tree, int sentence) {

    this.tree = tree;
    this.nouns = new NounReader(tree);
    this.sentence = sentence;
    this.byHead = new Phrase[tree.size()];
  }

  /** Returns the phrases in the order of their heads. */
  static List<Phrase> find(Sentence sentence, int index) {
    return new PhraseFinder(new DependencyTree(sentence), index).find();
  }

  private List<Phrase> find() {
    boolean quoted = false;
    for (int i = 0; i < tree.size(); i++) {
      Phrase phrase = phraseAt(i);
      if (phrase != null) {
        phrase.quoted = quoted;
        byHead[i] = phrase;
        add(phrase);
        if (startsCoordination(phrase)) {
          add(coordination(phrase));
        }
      } else if (tree.token(i).partOfSpeech() == PartOfSpeech.PUNCT) {
        quoted = isQuotedAfter(tree.word(i), quoted);
      }
    }
    for (int i = 0; i < tree.size(); i++) {
      Phrase phrase = byHead[i];
      if (phrase != null && tree.head(i) != Token.ROOT) {
        connect(phrase, byHead[tree.head(i)]);
      }
    }
    return phrases;
  }

  private @Nullable Phrase phraseAt(int i) {
    PartOfSpeech tag = tree.token(i).partOfSpeech();
    if (tag.isNoun()) {
      return nouns.read(sentence, i);
    }
    if (Pronoun.fitsTag(tree.token(i))) {
      Pronoun pronoun = Pronoun.opening(tree.word(i));
      if (pronoun != null) {
        return pronoun == Pronoun.IT && isPleonastic(i) ? null : pronoun(i, pronoun);
      }
    }
    return tree.relation(i) == Relation.SUBJECT || tree.relation(i) == Relation.OBJECT
        ? quantifier(i)
        : null;
  }

  private void add(Phrase phrase) {
    int head = phrase.head;
    phrase.relation = tree.relation(head);
    phrase.governor = tree.head(head);
    if (phrase.relation == Relation.SUBJECT) {
      phrase.mainClause = tree.relation(phrase.governor) == Relation.ROOT;
      phrase.speaks = WordFacts.of(tree.word(phrase.governor)).is(Trait.SPEECH);
      if (phrase.speaks && phrase.kind == NounKind.THING && phrase.pronoun == null) {
        phrase.kind = NounKind.UNKNOWN;
      }
    }
    phrases.add(phrase);
  }

  private void connect(Phrase phrase, @Nullable Phrase above) {
    if (above == null) {
      return;
    }
    switch (tree.relation(phrase.head)) {
      case POSSESSOR -> above.possessor = phrase;
      case APPOSITIVE -> {
        if (above.head < phrase.head && canRename(above, phrase)) {
          phrase.anchor = above;
        }
      }
      case SUBJECT -> {
        if (above.predicate) {
          above.anchor = phrase;
        }
      }
      default -> {}
    }
  }

  /** Parsers also see apposition in "Athens, Greece", in lists, and between any two nouns. */
  private static boolean canRename(Phrase first, Phrase second) {
    if (first.form == Form.NAME && second.form == Form.NAME) {
      return second.acronym && NameSieve.abbreviates(second, first);
    }
    boolean named = first.form == Form.NAME || second.form == Form.NAME || second.acronym;
    if (!named && !(first.kind.isPerson() && second.kind.isPerson())) {
      return false;
    }
    return first.form != Form.LATENT
        && second.form != Form.LATENT
        && (first.kind == NounKind.TIME) == (second.kind == NounKind.TIME)
        && (first.plural == second.plural || second.acronym);
  }

  private Phrase pronoun(int i, Pronoun pronoun) {
    Phrase phrase = new Phrase(sentence, i, tree.word(i));
    phrase.form = Form.PRONOUN;
    phrase.pronoun = pronoun;
    phrase.kind = pronoun.kind();
    phrase.plural = pronoun.isPlural();
    phrase.fronted = isFronted(i);
    phrase.reflexive = Pronoun.isReflexive(phrase.label);
    return phrase;
  }

  private boolean isFronted(int pronoun) {
    int i = pronoun;
    for (int depth = 0; depth < MAX_FRONTED_DEPTH && tree.relation(i) != Relation.ROOT; depth++) {
      if (tree.relation(tree.head(i)) == Relation.ROOT) {
        return i != pronoun
            && (tree.relation(i) == Relation.ADVERBIAL_CLAUSE
                || tree.relation(i) == Relation.OBLIQUE);
      }
      i = tree.head(i);
    }
    return false;
  }

  /** "It rains", "it is likely that...", "makes it hard to...". */
  private boolean isPleonastic(int it) {
    Relation relation = tree.relation(it);
    if (relation != Relation.SUBJECT && relation != Relation.OBJECT) {
      return relation == Relation.EXPLETIVE;
    }
    int predicate = relation == Relation.SUBJECT ? tree.head(it) : it + 1;
    if (predicate == tree.size()) {
      return false;
    }
    WordFacts facts = WordFacts.of(tree.word(predicate));
    return (facts.is(Trait.WEATHER) && relation == Relation.SUBJECT)
        || (facts.is(Trait.JUDGEMENT) && takesClause(predicate));
  }

  private boolean takesClause(int predicate) {
    boolean verb = tree.token(predicate).partOfSpeech() == PartOfSpeech.VERB;
    int child = tree.firstChild(predicate);
    for (int n = 0; child != DependencyTree.NONE && n < NounReader.MAX_DEPENDENTS; n++) {
      Relation relation = tree.relation(child);
      boolean clause =
          relation == Relation.COMPLEMENT
              || relation == Relation.ADVERBIAL_CLAUSE
              || relation == Relation.RELATIVE_CLAUSE;
      if (clause && child > predicate) {
        // In "it seems to work", "it" is what works.
        return verb
            ? relation == Relation.COMPLEMENT && !tree.token(child).hasRelation("xcomp")
            : relation == Relation.COMPLEMENT || opensArgument(tree.word(tree.first(child)));
      }
      child = tree.nextSibling(child);
    }
    return false;
  }

  private static boolean opensArgument(String word) {
    return switch (word) {
      case "to", "that", "for", "if", "whether" -> true;
      default -> false;
    };
  }

  private @Nullable Phrase quantifier(int i) {
    String word = tree.word(i);
    boolean someone = WordList.SOMEONE.contains(word);
    boolean number = tree.token(i).partOfSpeech() == PartOfSpeech.NUM;
    if (!someone && !number && !WordList.SEVERAL.contains(word)) {
      return null;
    }
    Phrase phrase = new Phrase(sentence, i, word);
    phrase.form = Form.LATENT;
    phrase.kind = someone ? NounKind.PERSON : NounKind.UNKNOWN;
    phrase.plural = !someone && !word.equals("one");
    phrase.end = tree.last(i) + 1;
    return phrase;
  }

  private boolean startsCoordination(Phrase phrase) {
    return tree.has(phrase.head, Relation.CONJUNCT)
        && tree.relation(phrase.head) != Relation.COMPOUND
        && tree.last(phrase.head) >= phrase.end
        && !phrase.predicate;
  }

  private Phrase coordination(Phrase first) {
    Phrase group = new Phrase(sentence, first.head, first.label);
    group.form = Form.LATENT;
    group.plural = true;
    group.kind = first.kind.isPerson() ? NounKind.PERSON : first.kind;
    group.start = first.start;
    group.end = tree.last(first.head) + 1;
    return group;
  }

  private static boolean isQuotedAfter(String mark, boolean quoted) {
    return switch (mark) {
      case "\"" -> !quoted;
      case "“", "``" -> true;
      case "”", "''" -> false;
      default -> quoted;
    };
  }
}
