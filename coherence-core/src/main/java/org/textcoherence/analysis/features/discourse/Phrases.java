package org.textcoherence.analysis.features.discourse;

import org.jspecify.annotations.Nullable;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** The wording of the phrase that each token of a sentence heads. */
public final class Phrases {
  private final Sentence sentence;
  private final @Nullable MentionForm[] determined;
  private final int[] modifiers;
  private final boolean[] named;
  private final boolean[] described;

  public Phrases(Sentence sentence) {
    this.sentence = sentence;
    determined = new MentionForm[sentence.size()];
    modifiers = new int[sentence.size()];
    named = new boolean[sentence.size()];
    described = new boolean[sentence.size()];
    for (Token token : sentence.tokens()) {
      if (token.head() != Token.ROOT) {
        attach(token, token.head());
      }
    }
  }

  private void attach(Token token, int head) {
    switch (token.relation()) {
      case "det" -> determine(head, determinerOf(token.lowerForm()));
      case "nmod:poss" -> determine(head, MentionForm.POSSESSED);
      case "nummod" -> determine(head, MentionForm.COUNTED);
      case "flat", "flat:name", "compound", "nmod:desc" -> {
        named[head] |= token.partOfSpeech() == PartOfSpeech.PROPN;
        modifiers[head]++;
      }
      case "amod" -> {
        modifiers[head]++;
        if (token.lowerForm().equals("other")) {
          determined[head] = MentionForm.OTHER_ONE;
        }
      }
      case "nmod" -> modifiers[head]++;
      case "appos", "acl", "acl:relcl" -> described[head] = true;
      default -> {}
    }
  }

  private void determine(int head, MentionForm form) {
    if (determined[head] == null) {
      determined[head] = form;
    }
  }

  private static MentionForm determinerOf(String word) {
    return switch (word) {
      case "the" -> MentionForm.DEFINITE;
      case "this", "that", "these", "those", "both", "such" -> MentionForm.DEMONSTRATIVE;
      case "a", "an" -> MentionForm.INDEFINITE;
      case "another" -> MentionForm.OTHER_ONE;
      default -> MentionForm.COUNTED;
    };
  }

  public MentionForm form(int head) {
    Token token = sentence.token(head);
    if (token.partOfSpeech() == PartOfSpeech.PRON || token.partOfSpeech() == PartOfSpeech.DET) {
      return MentionForm.PRONOUN;
    }
    if (token.hasRelation("compound") || token.hasRelation("flat")) {
      return MentionForm.MODIFIER;
    }
    if (token.partOfSpeech() == PartOfSpeech.PROPN) {
      return named[head] ? MentionForm.FULL_NAME : MentionForm.SHORT_NAME;
    }
    MentionForm form = determined[head];
    return form == null ? MentionForm.BARE : form;
  }

  /** Counts adjectives, nouns and prepositional phrases, and twice a clause or an appositive. */
  public int modifiers(int head) {
    return modifiers[head] + (described[head] || sentence.token(head).hasRelation("appos") ? 2 : 0);
  }
}
