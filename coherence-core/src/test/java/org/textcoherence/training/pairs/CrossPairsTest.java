package org.textcoherence.training.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.training.pairs.Pairs.Item;
import org.textcoherence.training.pairs.Pairs.Side;

class CrossPairsTest {
  @ParameterizedTest
  @CsvSource({"141, 9870", "1000, 9945", "20000, 79990"})
  void aLargeGroupMakesABoundedNumberOfPairs(int texts, int pairs) {
    List<Item<Integer>> items =
        IntStream.range(0, texts)
            .mapToObj(
                i -> new Item<>(new Side<>(i, i, 2), "" + i, "", OptionalDouble.of(i), List.of()))
            .toList();
    assertThat(CrossPairs.rated(items, new Random(1)))
        .hasSize(pairs)
        .allMatch(pair -> pair.better().measure() > pair.worse().measure());
  }
}
