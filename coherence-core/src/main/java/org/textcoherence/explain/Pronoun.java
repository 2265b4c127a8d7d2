package org.textcoherence.explain;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;

/** The third-person pronouns, each with all its forms, and what each could stand for. */
enum Pronoun {
  HE("no man is mentioned"),
  SHE("no woman is mentioned"),
  IT("nothing is named"),
  THEY("no group is mentioned");

  private static final Set<String> GROUP_WORDS =
      Set.of(
          "both", "everyone", "someone", "anyone", "somebody", "nobody", "some", "many", "those");

  /** What is wrong when the pronoun has nothing to refer to. */
  final String lack;

  Pronoun(String lack) {
    this.lack = lack;
  }

  static @Nullable Pronoun of(Token token) {
    if (token.partOfSpeech() != PartOfSpeech.PRON && token.partOfSpeech() != PartOfSpeech.DET) {
      return null;
    }
    return switch (token.lowerForm()) {
      case "he", "him", "his" -> HE;
      case "she", "her", "hers" -> SHE;
      case "it", "its" -> IT;
      case "they", "them", "their", "theirs" -> THEY;
      default -> null;
    };
  }

  boolean isPerson() {
    return this == HE || this == SHE;
  }

  /**
   * Returns whether grammar allows the token as an antecedent. A name may be a team's, and people
   * who are mentioned one by one become "they".
   */
  boolean couldMean(Token token) {
    Pronoun other = of(token);
    if (other != null) {
      return other == this || (this == THEY && other.isPerson());
    }
    boolean noun = token.partOfSpeech().isNoun();
    if (this != THEY) {
      return noun;
    }
    boolean oneThing = token.tag().equals("NN") && !token.hasRelation("conj");
    return noun ? !oneThing : GROUP_WORDS.contains(token.lowerForm());
  }
}
