package org.textcoherence.features.discourse;

import org.jspecify.annotations.Nullable;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** The wording of the phrase that each token of a sentence heads. */
public final class Phrases {
  private final Sentence sentence;
  private final @Nullable Form[] determined;
  private final int[] modifiers;
  private final boolean[] named;
  private final boolean[] described;

  public Phrases(Sentence sentence) {
    this.sentence = sentence;
    determined = new Form[sentence.size()];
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
      case "nmod:poss" -> determine(head, Form.POSSESSED);
      case "nummod" -> determine(head, Form.COUNTED);
      case "flat", "flat:name", "compound", "nmod:desc" -> {
        named[head] |= token.partOfSpeech() == PartOfSpeech.PROPN;
        modifiers[head]++;
      }
      case "amod" -> {
        modifiers[head]++;
        if (token.lowerForm().equals("other")) {
          determined[head] = Form.OTHER_ONE;
        }
      }
      case "nmod" -> modifiers[head]++;
      case "appos", "acl", "acl:relcl" -> described[head] = true;
      default -> {}
    }
  }

  private void determine(int head, Form form) {
    if (determined[head] == null) {
      determined[head] = form;
    }
  }

  private static Form determinerOf(String word) {
    return switch (word) {
      case "the" -> Form.DEFINITE;
      case "this", "that", "these", "those", "both", "such" -> Form.DEMONSTRATIVE;
      case "a", "an" -> Form.INDEFINITE;
      case "another" -> Form.OTHER_ONE;
      default -> Form.COUNTED;
    };
  }

  public Form form(int head) {
    Token token = sentence.token(head);
    if (token.partOfSpeech() == PartOfSpeech.PRON || token.partOfSpeech() == PartOfSpeech.DET) {
      return Form.PRONOUN;
    }
    if (token.hasRelation("compound") || token.hasRelation("flat")) {
      return Form.MODIFIER;
    }
    if (token.partOfSpeech() == PartOfSpeech.PROPN) {
      return named[head] ? Form.FULL_NAME : Form.SHORT_NAME;
    }
    Form form = determined[head];
    return form == null ? Form.BARE : form;
  }

  /** Counts adjectives, nouns and prepositional phrases, and twice a clause or an appositive. */
  public int modifiers(int head) {
    return modifiers[head] + (described[head] || sentence.token(head).hasRelation("appos") ? 2 : 0);
  }
}
