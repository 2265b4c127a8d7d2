package org.textcoherence.features.gist;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;
import org.textcoherence.coreference.People;

/** The personal pronouns, each with all its forms, and what each could stand for. */
public enum Pronoun {
  HE,
  SHE,
  IT,
  THEY,
  I,
  WE,
  YOU;

  private static final Set<String> GROUP_WORDS =
      Set.of(
          "both", "everyone", "someone", "anyone", "somebody", "nobody", "some", "many", "those");

  private static final Set<String> DATES =
      Set.of(
          """
          monday tuesday wednesday thursday friday saturday sunday january february march july
          september october november december"""
              .split("\\s+"));

  public static @Nullable Pronoun of(Token token) {
    if (token.partOfSpeech() != PartOfSpeech.PRON && token.partOfSpeech() != PartOfSpeech.DET) {
      return null;
    }
    return switch (token.lowerForm()) {
      case "he", "him", "his" -> HE;
      case "she", "her", "hers" -> SHE;
      case "it", "its" -> IT;
      case "they", "them", "their", "theirs" -> THEY;
      case "i", "me", "my", "mine" -> I;
      case "we", "us", "our", "ours" -> WE;
      case "you", "your", "yours" -> YOU;
      default -> null;
    };
  }

  /** Returns the pronouns that could stand for a word. A name may be a team's. */
  public static Set<Pronoun> thatCouldMean(Token token) {
    Set<Pronoun> all = EnumSet.noneOf(Pronoun.class);
    if (token.partOfSpeech().isNoun()) {
      all.add(IT);
      if (!token.tag().equals("NN") || token.hasRelation("conj")) {
        all.add(THEY);
      }
      boolean man = People.canBeMan(token.form());
      boolean woman = People.canBeWoman(token.form());
      boolean unknownName =
          token.partOfSpeech() == PartOfSpeech.PROPN
              && !man
              && !woman
              && !DATES.contains(token.lowerForm());
      if (man || unknownName) {
        all.add(HE);
      }
      if (woman || unknownName) {
        all.add(SHE);
      }
    } else if (GROUP_WORDS.contains(token.lowerForm())) {
      all.add(THEY);
    }
    return all;
  }
}
