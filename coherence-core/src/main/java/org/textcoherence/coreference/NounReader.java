package org.textcoherence.coreference;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;
import org.textcoherence.coreference.Phrase.Form;

/** Describes the phrase that a noun heads: its extent, form, number, kind and words. */
final class NounReader {
  /** No real phrase has more, and the bound keeps a degenerate tree cheap. */
  static final int MAX_DEPENDENTS = 16;

  private static final int MAX_NAME = 8;

  private final Lexicon lexicon;
  private final Tree tree;

  NounReader(Lexicon lexicon, Tree tree) {
    this.lexicon = lexicon;
    this.tree = tree;
  }

  /** Returns whether the noun only spells out a name that another token heads. */
  boolean isPartOfName(int i) {
    Link link = tree.link(i);
    if ((link != Link.FLAT && link != Link.COMPOUND) || !isProper(tree.head(i))) {
      return false;
    }
    return link == Link.FLAT || (isProper(i) && lexicon.get(tree.word(i)).kind != Kind.COUNTRY);
  }

  Phrase read(int sentence, int head) {
    Token token = tree.token(head);
    Phrase phrase = new Phrase(sentence, head, token.lowerForm());
    phrase.predicate = tree.has(head, Link.COPULA) && !tree.has(head, Link.CASE);
    phrase.plural = Plurals.isPlural(token);
    readDependents(phrase);
    if (isProper(head)) {
      readName(phrase);
    } else {
      String noun = phrase.plural ? Plurals.singular(phrase.label) : phrase.label;
      Lexicon.Entry entry = lexicon.get(noun);
      phrase.noun = entry.synonym == null ? noun : entry.synonym;
      phrase.kind = entry.kind == Kind.UNKNOWN ? kindByEnding(noun) : entry.kind;
      phrase.acronym = isAcronym(token.form());
      if (tree.link(head) == Link.COMPOUND) {
        phrase.form = Form.MODIFIER;
      }
    }
    return phrase;
  }

  private void readDependents(Phrase phrase) {
    int child = tree.firstChild(phrase.head);
    boolean ended = false;
    for (int n = 0; child != Tree.NONE && n < MAX_DEPENDENTS; n++) {
      Link link = tree.link(child);
      ended |= child > phrase.head && (link == Link.CONJUNCT || link == Link.APPOSITIVE);
      if (!ended && (link.isInsideNounPhrase() || (link == Link.CASE && child > phrase.head))) {
        phrase.start = Math.min(phrase.start, tree.first(child));
        phrase.end = Math.max(phrase.end, tree.last(child) + 1);
        readDependent(phrase, child, link);
      }
      child = tree.nextSibling(child);
    }
  }

  private void readDependent(Phrase phrase, int child, Link link) {
    switch (link) {
      case DETERMINER -> phrase.form = formAfter(tree.word(child));
      case POSSESSOR -> phrase.form = Form.DEFINITE;
      case NUMBER -> {
        phrase.form = phrase.form == Form.BARE ? Form.INDEFINITE : phrase.form;
        narrow(phrase, child);
      }
      case ADJECTIVE, COMPOUND, FLAT, NOUN_MODIFIER -> narrow(phrase, child);
      default -> {}
    }
  }

  private void narrow(Phrase phrase, int modifier) {
    if (phrase.words.isEmpty()) {
      phrase.words = new ArrayList<>(4);
    }
    phrase.words.add(tree.word(modifier));
  }

  private static Form formAfter(String determiner) {
    return switch (determiner) {
      case "the", "this", "that", "these", "those", "both" -> Form.DEFINITE;
      case "my", "our", "your", "his", "her", "its", "their" -> Form.DEFINITE;
      case "a", "an", "another" -> Form.INDEFINITE;
      default -> Form.QUANTIFIED;
    };
  }

  private void readName(Phrase phrase) {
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
    while (last > first && lexicon.get(tree.word(last)).suffix) {
      describe(phrase, tree.word(last--));
    }
    for (int i = last - 1; i >= first; i--) {
      if (lexicon.get(tree.word(i)).title && lexicon.get(tree.word(last)).kind == Kind.UNKNOWN) {
        describe(phrase, tree.word(i));
        phrase.kind = phrase.kind.refinedBy(Kind.PERSON);
        first = i + 1;
      }
    }
    phrase.words = wordsOfName(phrase, first, last);
    phrase.label = tree.word(last);
    Lexicon.Entry entry = lexicon.get(phrase.label);
    phrase.noun = entry.synonym == null ? phrase.label : entry.synonym;
    phrase.acronym = first == last && isAcronym(tree.token(last).form());
    if (entry.kind == Kind.UNKNOWN || (entry.kind.isPerson() && first < last)) {
      Kind bearer = lexicon.get(tree.word(first)).bearer;
      phrase.kind = phrase.kind.refinedBy(article ? Kind.UNKNOWN : bearer);
    }
    phrase.kind = phrase.kind.refinedBy(entry.kind);
    if (phrase.kind == Kind.UNKNOWN) {
      phrase.kind = kindOfUnlistedName(phrase, article);
    }
  }

  private Kind kindOfUnlistedName(Phrase name, boolean article) {
    if (article || name.acronym) {
      return name.plural ? Kind.UNKNOWN : Kind.THING;
    }
    boolean after = name.start > 0 && tree.word(name.start - 1).equals("in");
    return after && tree.link(name.head) != Link.POSSESSOR && tree.link(name.head) != Link.COMPOUND
        ? Kind.PLACE
        : Kind.UNKNOWN;
  }

  private boolean continuesName(int i) {
    Link link = tree.link(i);
    return link == Link.FLAT
        || ((link == Link.COMPOUND || link == Link.ADJECTIVE)
            && (isProper(i) || Character.isUpperCase(tree.token(i).form().charAt(0))))
        || (link == Link.PUNCTUATION && tree.word(i).equals("-"));
  }

  /** The words from first to last, and "England" if they are "Bank" in "Bank of England". */
  private List<String> wordsOfName(Phrase phrase, int first, int last) {
    List<String> words = new ArrayList<>(last - first + 1);
    for (int i = first; i <= last; i++) {
      if (tree.link(i) != Link.PUNCTUATION) {
        words.add(tree.word(i));
      }
    }
    if (last + 2 < phrase.end && tree.word(last + 1).equals("of")) {
      for (int i = last + 2; i < phrase.end && words.size() < MAX_NAME; i++) {
        if (isProper(i) || Character.isUpperCase(tree.token(i).form().charAt(0))) {
          words.add(tree.word(i));
        } else if (!tree.word(i).equals("the") && !tree.word(i).equals("and")) {
          break;
        }
      }
    }
    return words;
  }

  private void describe(Phrase name, String titleOrSuffix) {
    Lexicon.Entry entry = lexicon.get(titleOrSuffix);
    name.description = entry.synonym == null ? titleOrSuffix : entry.synonym;
    name.kind = name.kind.refinedBy(entry.kind);
  }

  private boolean isProper(int i) {
    return tree.token(i).partOfSpeech() == PartOfSpeech.PROPN;
  }

  private static boolean isAcronym(String form) {
    for (int i = 0; i < form.length(); i++) {
      if (!Character.isUpperCase(form.charAt(i)) && form.charAt(i) != '.') {
        return false;
      }
    }
    return form.length() > 1 && form.length() <= MAX_NAME;
  }

  /** A "-er" may be a baker or a boiler. */
  private static Kind kindByEnding(String noun) {
    if (noun.length() < 5) {
      return Kind.THING;
    }
    boolean agent =
        switch (noun.charAt(noun.length() - 1)) {
          case 'r' -> noun.endsWith("er") || noun.endsWith("or");
          case 't' -> noun.endsWith("ist") || noun.endsWith("ant");
          case 'n' -> noun.endsWith("ian") || noun.endsWith("man");
          default -> false;
        };
    return agent ? Kind.UNKNOWN : Kind.THING;
  }
}
