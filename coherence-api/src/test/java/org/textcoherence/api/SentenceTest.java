package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceTest {
  /** Returns a sentence of one-letter words with these heads. */
  static Sentence withHeads(List<Integer> heads) {
    List<Token> tokens = new ArrayList<>();
    for (int head : heads) {
      tokens.add(
          Token.builder("w", tokens.size(), tokens.size() + 1).dependency(head, "dep").build());
    }
    return Sentence.of("w".repeat(heads.size()), 0, tokens);
  }

  @Property(seed = "1")
  void takesExactlyTheForests(@ForAll @Size(5) List<@IntRange(min = -1, max = 4) Integer> heads) {
    boolean forest = true;
    for (int token = 0; token < heads.size(); token++) {
      int index = token;
      for (int step = 0; step < heads.size() && index != Token.ROOT; step++) {
        index = heads.get(index);
      }
      forest &= index == Token.ROOT;
    }
    if (forest) {
      assertThat(withHeads(heads).tokens()).extracting(Token::head).isEqualTo(heads);
    } else {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> withHeads(heads))
          .withMessageContaining("cycle");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-2, 2})
  void refusesAHeadOutsideTheSentence(int head) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> withHeads(List.of(-1, head)))
        .withMessageContaining("outside its sentence of 2 tokens");
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 7})
  void refusesATokenOutsideTheSentence(int start) {
    List<Token> tokens = List.of(Token.builder("a", start, start + 1).build());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Sentence.of("ab", 5, tokens))
        .withMessageContaining("outside its sentence at [5, 7)");
  }

  @Test
  void refusesNegativePlacesAndMarksPastItsEnd() {
    Sentence sentence = withHeads(List.of(-1));

    assertThatIllegalArgumentException().isThrownBy(() -> sentence.startingAt(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> sentence.inParagraph(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sentence.withChainMarks(List.of(new ChainMark("e", 0, 2, 0))));
  }

  @Property(seed = "1", tries = 50)
  void movingChangesOnlyTheOffsets(@ForAll @IntRange(min = 1, max = 1_000_000) int offset) {
    Sentence sentence =
        withHeads(List.of(1, -1))
            .inParagraph(3)
            .withChainMarks(List.of(new ChainMark("e", 0, 2, 1)));

    Sentence moved = sentence.startingAt(offset);

    assertThat(moved.token(1).start()).isEqualTo(offset + 1);
    assertThat(moved.end()).isEqualTo(offset + 2);
    assertThat(moved).isNotEqualTo(sentence);
    assertThat(moved.startingAt(0)).isEqualTo(sentence).hasSameHashCodeAs(sentence);
  }
}
