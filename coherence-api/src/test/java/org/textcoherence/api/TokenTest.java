package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class TokenTest {
  private static final Token PILOTS =
      Token.builder("Pilots", 3, 9)
          .lemma("Pilot")
          .partOfSpeech(PartOfSpeech.NOUN)
          .tag("NNS")
          .features("Number=Plur")
          .dependency(2, "nsubj:pass")
          .build();

  @Test
  void aBareTokenIsItsOwnLemmaAndARoot() {
    Token token = Token.builder("Hi", 0, 2).build();

    assertThat(token.lemma()).isEqualTo("Hi");
    assertThat(token.head()).isEqualTo(Token.ROOT);
    assertThat(token.partOfSpeech()).isEqualTo(PartOfSpeech.X);
  }

  @Test
  void aCopyIsEqualUntilAnyFieldChanges() {
    assertThat(PILOTS.toBuilder().build()).isEqualTo(PILOTS).hasSameHashCodeAs(PILOTS);
    assertThat(
            List.of(
                PILOTS.toBuilder().lemma("x"),
                PILOTS.toBuilder().partOfSpeech(PartOfSpeech.PROPN),
                PILOTS.toBuilder().tag("NN"),
                PILOTS.toBuilder().features(""),
                PILOTS.toBuilder().dependency(1, "nsubj:pass"),
                PILOTS.toBuilder().dependency(2, "obj"),
                PILOTS.toBuilder().offsets(4, 9),
                PILOTS.toBuilder().offsets(3, 8)))
        .extracting(Token.Builder::build)
        .doesNotContain(PILOTS);
  }

  @Test
  void aRelationIncludesItsSubtypesButNotLongerNames() {
    assertThat(PILOTS.hasRelation("nsubj")).isTrue();
    assertThat(PILOTS.hasRelation("nsubj:pass")).isTrue();
    assertThat(PILOTS.hasRelation("nsub")).isFalse();
    assertThat(PILOTS.hasRelation("nsubj:pass:x")).isFalse();
  }

  @Test
  void lowerCaseIsTheSameInTurkish() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      Token token = Token.builder("ITS", 0, 3).lemma("IT").build();
      assertThat(List.of(token.lowerForm(), token.lowerLemma())).containsExactly("its", "it");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void refusesAnEmptyFormAndOffsetsThatAreNoRange() {
    assertThatIllegalArgumentException().isThrownBy(() -> Token.builder("", 0, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Token.builder("a", -1, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Token.builder("a", 2, 1))
        .withMessageContaining("[2, 1) of 'a'");
  }
}
