package org.textcoherence.analysis.coreference;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.analysis.coreference.Phrase.Form;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.language.english.NounKind;
import org.textcoherence.language.english.WordFacts;
import org.textcoherence.language.english.WordFacts.Trait;

/** Finds the words of a proper name, without its titles and suffixes, and what it names. */
record NameReader(DependencyTree tree) {
  private static final int MAX_NAME = 8;

  static boolean isAcronym(String form) {
    for (int i = 0; i < form.length(); i++) {
      if (!Character.isUpperCase(form.charAt(i)) && form.charAt(i) != '.') {
        return false;
      }
    }
    return form.length() > 1 && form.length() <= MAX_NAME;
  }

  /** Taggers often take the end of "Ford Motor Co." for common nouns. */
  boolean isProper(int i) {
    if (tree.token(i).partOfSpeech() == PartOfSpeech.PROPN) {
      return true;
    }
    int last = tree.relation(i) == Relation.COMPOUND ? tree.head(i) : i;
    return isCapitalized(i) && tree.has(last, Relation.COMPOUND) && facts(last).is(Trait.SUFFIX);
  }

  /** Returns whether the noun only spells out a name that another token heads. */
  boolean isPartOfName(int i) {
    int part = isJoinedToCompound(i) ? tree.head(i) : i;
    Relation relation = tree.relation(part);
    if ((relation != Relation.FLAT && relation != Relation.COMPOUND)
        || !isProper(tree.head(part))) {
      return false;
    }
    return relation == Relation.FLAT || (isProper(i) && facts(i).kind() != NounKind.COUNTRY);
  }

  /** Takes a phrase whose head is proper and whose extent is known. */
  void read(Phrase phrase) {
    boolean article = phrase.form == Form.DEFINITE;
    phrase.form = Form.NAME;
    int first = phrase.head;
    int last = phrase.head;
    while (first > phrase.start && last - first < MAX_NAME && continuesName(first - 1)) {
      first--;
    }
    while (last + 1 < phrase.end && last - first < MAX_NAME && continuesName(last + 1)) {
      last++;
    }
    while (last > first && facts(last).is(Trait.SUFFIX)) {
      describe(phrase, last--);
    }
    NounKind ending = facts(last).kind();
    // "Mr. Cook" is no cook, and "King Street" has no title.
    boolean canBePerson = ending == NounKind.UNKNOWN || (ending.isPerson() && first < last);
    for (int i = last - 1; i >= first && canBePerson; i--) {
      if (facts(i).is(Trait.TITLE)) {
        describe(phrase, i);
        phrase.kind = phrase.kind.refinedBy(NounKind.PERSON);
        first = i + 1;
      }
    }
    phrase.words = words(phrase, first, last);
    phrase.label = tree.word(last);
    phrase.noun = WordFacts.synonym(phrase.label);
    phrase.acronym = first == last && isAcronym(tree.token(last).form());
    if (canBePerson && !article && first < last) {
      phrase.kind = phrase.kind.refinedBy(facts(first).bearer());
    } else if (!article) {
      // A given name by itself may as well be a surname, a place or a firm.
      phrase.likely = facts(first).bearer();
    }
    phrase.kind = phrase.kind.refinedBy(ending).refinedBy(kindByContext(phrase, article));
  }

  private NounKind kindByContext(Phrase name, boolean article) {
    if (article || name.acronym) {
      return name.plural ? NounKind.UNKNOWN : NounKind.THING;
    }
    Relation relation = tree.relation(name.head);
    boolean afterIn = name.start > 0 && tree.word(name.start - 1).equals("in");
    return afterIn && relation != Relation.POSSESSOR && relation != Relation.COMPOUND
        ? NounKind.PLACE
        : NounKind.UNKNOWN;
  }

  private boolean continuesName(int i) {
    return switch (tree.relation(i)) {
      case FLAT -> true;
      case COMPOUND, ADJECTIVE -> isProper(i) || isCapitalized(i);
      case CONJUNCT -> isJoinedToCompound(i) && isProper(i);
      case PUNCTUATION -> tree.word(i).equals("-");
      case OTHER -> isAnd(i) && isJoinedToCompound(tree.head(i));
      default -> false;
    };
  }

  /** "Drug" in "Food and Drug Administration". */
  private boolean isJoinedToCompound(int i) {
    return tree.relation(i) == Relation.CONJUNCT
        && tree.relation(tree.head(i)) == Relation.COMPOUND;
  }

  /** The words from first to last, and "England" if they are "Bank" in "Bank of England". */
  private List<String> words(Phrase phrase, int first, int last) {
    List<String> words = new ArrayList<>(last - first + 1);
    for (int i = first; i <= last; i++) {
      if (tree.relation(i) != Relation.PUNCTUATION && !isAnd(i)) {
        words.add(tree.word(i));
      }
    }
    if (last + 2 < phrase.end && tree.word(last + 1).equals("of")) {
      for (int i = last + 2; i < Math.min(phrase.end, last + MAX_NAME); i++) {
        if (isProper(i) || isCapitalized(i)) {
          words.add(tree.word(i));
        } else if (!tree.word(i).equals("the") && !isAnd(i)) {
          break;
        }
      }
    }
    return words;
  }

  private void describe(Phrase name, int titleOrSuffix) {
    name.description = WordFacts.synonym(tree.word(titleOrSuffix));
    name.kind = name.kind.refinedBy(facts(titleOrSuffix).kind());
  }

  private boolean isAnd(int i) {
    return tree.word(i).equals("and") || tree.word(i).equals("&");
  }

  private boolean isCapitalized(int i) {
    return Character.isUpperCase(tree.token(i).form().charAt(0));
  }

  private WordFacts facts(int i) {
    return WordFacts.of(tree.word(i));
  }
}
