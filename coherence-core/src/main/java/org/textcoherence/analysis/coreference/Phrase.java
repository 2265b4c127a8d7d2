package org.textcoherence.analysis.coreference;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Mention;
import org.textcoherence.language.english.NounKind;
import org.textcoherence.language.english.Pronoun;

/** A noun phrase with all that the sieves ask of it. It lives for one call of the resolver. */
final class Phrase {
  /** How a phrase presents its referent. */
  enum Form {
    NAME,
    /** With "the", "this" or a possessor. */
    DEFINITE,
    /** With "a", "another" or a number. */
    INDEFINITE,
    /** With "any", "no", "such" and the like, which speak of a kind that may be known. */
    QUANTIFIED,
    BARE,
    /** A noun in front of another: "fuel" in "fuel pump". */
    MODIFIER,
    PRONOUN,
    /** "Ann and Bo", "many" or "someone": a mention only if a pronoun takes it up. */
    LATENT
  }

  final int sentence;
  final int head;

  /** The head's relation. */
  Relation relation = Relation.OTHER;

  /** The token that {@link #relation} leads to. */
  int governor;

  int start;
  int end;
  Form form = Form.BARE;
  NounKind kind = NounKind.UNKNOWN;

  /** What the words suggest where the kind is not known: "Joy" is likely a woman. */
  NounKind likely = NounKind.UNKNOWN;

  boolean plural;
  boolean predicate;
  boolean quoted;
  boolean reflexive;
  boolean speaks;

  /** Whether this is the subject of the main clause. */
  boolean mainClause;

  /** Whether a pronoun is in an opening phrase or clause, from where it can point forward. */
  boolean fronted;

  @Nullable Pronoun pronoun;

  /** What a column is called after: the head noun, or the last word of a name. */
  String label;

  /** The head in the singular, or the synonym that stands for it. */
  String noun;

  /** The words of a name, or the words before a common noun that narrow it. */
  List<String> words = List.of();

  /** The word that tells the referent from others of its kind: "left", "second", "red". */
  @Nullable String contrast;

  /** The noun after the head: "power" in "loss of power". */
  @Nullable String complement;

  /** A noun that a name also answers to: "company" for "Acme Inc.", "president" for a title. */
  @Nullable String description;

  /** Whether a name is one word in capitals. */
  boolean acronym;

  /** The phrase that this one is in apposition to, or is said of. */
  @Nullable Phrase anchor;

  @Nullable Phrase possessor;
  @Nullable Cluster referent;

  Phrase(int sentence, int head, String word) {
    this.sentence = sentence;
    this.head = head;
    this.start = head;
    this.end = head + 1;
    this.label = word;
    this.noun = word;
  }

  /** Returns the words that narrow a noun, less those that tell what was done to it. */
  List<String> lastingWords() {
    return words.stream().filter(word -> !word.endsWith("ed")).toList();
  }

  boolean contains(Phrase other) {
    return sentence == other.sentence && start <= other.head && other.head < end;
  }

  /** Returns the referent of a phrase that has been resolved. */
  Cluster referent() {
    return requireNonNull(referent);
  }

  Mention mention() {
    return Mention.of(sentence, start, end, head);
  }
}
