package org.textcoherence.analysis.features.discourse;

import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** The tense and the subject of a sentence's main clause. */
public record MainClause(Tense tense, MentionForm subject, String subjectLemma, String verbLemma) {
  /** The tense of its finite verb. */
  public enum Tense {
    PAST,
    PAST_PERFECT,
    PRESENT,
    PRESENT_PERFECT,
    FUTURE,
    MODAL,
    NONE
  }

  static MainClause of(Sentence sentence) {
    return of(sentence, new Phrases(sentence));
  }

  public static MainClause of(Sentence sentence, Phrases phrases) {
    int root = 0;
    while (root < sentence.size() && sentence.token(root).head() != Token.ROOT) {
      root++;
    }
    if (root == sentence.size()) {
      return new MainClause(Tense.NONE, MentionForm.NONE, "", "");
    }
    Token finite = sentence.token(root);
    int subject = -1;
    for (int i = sentence.size() - 1; i >= 0; i--) {
      Token token = sentence.token(i);
      if (token.head() == root && (token.hasRelation("aux") || token.hasRelation("cop"))) {
        finite = token;
      } else if (token.head() == root && token.hasRelation("nsubj")) {
        subject = i;
      }
    }
    return new MainClause(
        tenseOf(finite),
        subject < 0 ? MentionForm.NONE : phrases.form(subject),
        subject < 0 ? "" : sentence.token(subject).lowerLemma(),
        sentence.token(root).lowerLemma());
  }

  private static Tense tenseOf(Token verb) {
    if (verb.partOfSpeech() != PartOfSpeech.VERB && verb.partOfSpeech() != PartOfSpeech.AUX) {
      return Tense.NONE;
    }
    boolean auxiliary = verb.hasRelation("aux");
    return switch (verb.lowerForm()) {
      case "will", "'ll", "’ll", "shall", "wo" -> Tense.FUTURE;
      case "would", "could", "should", "may", "might", "must", "can", "ca" -> Tense.MODAL;
      case "had" -> auxiliary ? Tense.PAST_PERFECT : Tense.PAST;
      case "has", "have", "'ve", "’ve" -> auxiliary ? Tense.PRESENT_PERFECT : Tense.PRESENT;
      default -> isPast(verb) ? Tense.PAST : Tense.PRESENT;
    };
  }

  /** A parser may give a Penn tag, morphology or neither. */
  private static boolean isPast(Token verb) {
    return verb.tag().equals("VBD")
        || verb.tag().equals("VBN")
        || verb.features().contains("Tense=Past")
        || (verb.tag().isEmpty() && verb.features().isEmpty() && verb.lowerForm().endsWith("ed"));
  }
}
