package org.textcoherence.sample;

import java.util.Locale;
import java.util.Set;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;

/** Guesses a word's part of speech and lemma from a few lists and endings. */
final class WordTags {
  private static final Set<String> DETERMINERS = Set.of("a", "an", "the", "this", "these", "its");
  private static final Set<String> PRONOUNS = Set.of("i", "you", "he", "she", "it", "we", "they");
  private static final Set<String> PREPOSITIONS =
      Set.of("at", "by", "for", "from", "in", "of", "on", "to", "with");
  private static final Set<String> CONJUNCTIONS = Set.of("and", "but", "or");
  private static final Set<String> VERBS =
      Set.of("is", "are", "was", "were", "has", "have", "had", "will");

  private WordTags() {}

  static Token token(String form, int start, int end) {
    String word = form.toLowerCase(Locale.ROOT);
    PartOfSpeech tag = partOfSpeech(word);
    boolean plural = tag.isNoun() && word.matches(".+[^s]s");
    return Token.builder(form, start, end)
        .partOfSpeech(tag)
        .lemma(plural ? word.substring(0, word.length() - 1) : word)
        .build();
  }

  private static PartOfSpeech partOfSpeech(String word) {
    if (!Character.isLetter(word.codePointAt(0))) {
      return Character.isDigit(word.codePointAt(0)) ? PartOfSpeech.NUM : PartOfSpeech.PUNCT;
    } else if (DETERMINERS.contains(word)) {
      return PartOfSpeech.DET;
    } else if (PRONOUNS.contains(word)) {
      return PartOfSpeech.PRON;
    } else if (PREPOSITIONS.contains(word)) {
      return PartOfSpeech.ADP;
    } else if (CONJUNCTIONS.contains(word)) {
      return PartOfSpeech.CCONJ;
    } else if (VERBS.contains(word) || word.endsWith("ed") || word.endsWith("ing")) {
      return PartOfSpeech.VERB;
    }
    return PartOfSpeech.NOUN;
  }
}
