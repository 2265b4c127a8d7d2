package org.textcoherence.ordering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.Toys;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.spi.Parser;
import org.textcoherence.text.Text;

class OrderingTest {
  private final Coherence coherence = Toys.builder().build();

  private static List<String> shuffled(List<String> sentences, long seed) {
    List<String> copy = new ArrayList<>(sentences);
    Collections.shuffle(copy, new Random(seed));
    return copy;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 6, 7, 20})
  void findsTheOneBestOrder(int size) {
    List<String> given = shuffled(Toys.chain("N", size), size);

    Ordering ordering = coherence.order(given);

    assertThat(ordering.sentences()).isEqualTo(Toys.chain("N", size));
    assertThat(ordering.order().stream().map(given::get).toList()).isEqualTo(ordering.sentences());
    assertThat(ordering.score()).isEqualTo(coherence.score(Text.ofSentences(ordering.sentences())));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void theGivenOrderDoesNotMatterEvenAmongTiesAndDuplicates(int size) {
    List<String> sentences = new ArrayList<>(Toys.chain("A", size));
    sentences.addAll(Toys.chain("B", size));
    sentences.addAll(List.of("Same met Same.", "Same met Same.", ""));

    assertThat(coherence.order(shuffled(sentences, 1)).sentences())
        .containsExactlyInAnyOrderElementsOf(sentences)
        .isEqualTo(coherence.order(shuffled(sentences, 2)).sentences());
  }

  @Test
  void parsesEachSentenceOnce() {
    AtomicInteger parses = new AtomicInteger();
    Parser counting =
        text -> {
          parses.incrementAndGet();
          return Toys.PARSER.parse(text);
        };

    Toys.builder().parser(counting).build().order(Toys.chain("N", 8));

    assertThat(parses).hasValue(8);
  }

  @Test
  void findsThePlaceForOneMore() {
    List<String> sentences = new ArrayList<>(Toys.chain("N", 4));
    String second = sentences.remove(1);

    assertThat(coherence.insert(sentences, second).order()).containsExactly(0, 3, 1, 2);
    assertThat(coherence.insert(List.of(), second).order()).containsExactly(0);
  }

  @Test
  void refusesTooManySentences() {
    assertThatThrownBy(() -> coherence.order(Toys.chain("N", 201)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("201 sentences", "limit is 200");
  }
}
