package org.textcoherence.training.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.textcoherence.Toys;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Sentence;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Pairs.Pair;

class PairingTest {
  private final Pipeline pipeline = Toys.pipeline().build();

  private List<Pair<List<String>>> pairs(Corpus corpus) {
    return new Pairing(corpus, pipeline, Options.defaults(), List.of(Corruption.SHUFFLE))
        .measure("test", a -> a.document().sentences().stream().map(Sentence::text).toList())
        .pairs();
  }

  private static Example.Builder example(String id) {
    return Example.builder(id, Text.ofSentences(Toys.chain(id, 3)));
  }

  @ParameterizedTest
  @EnumSource(Corruption.class)
  void corruptedCopiesAreDistinctAndAsLongAsTheBetterText(Corruption kind) {
    List<Pair<List<String>>> pairs =
        pairs(Corpus.of(Toys.chains(3, 6)).withCorruptions(List.of(kind)));

    assertThat(pairs)
        .extracting(pair -> pair.worse().measure())
        .hasSizeGreaterThan(11)
        .doesNotHaveDuplicates();
    for (Pair<List<String>> pair : pairs) {
      List<String> own = Toys.chain("N" + pair.better().document() + "x", 6);
      List<String> worse = pair.worse().measure();
      assertThat(pair.better().measure())
          .isEqualTo(own.subList(0, worse.size()))
          .isNotEqualTo(worse);
      assertThat(worse).hasSize(kind == Corruption.DROP ? 5 : 6);
      assertThat(worse)
          .filteredOn(s -> !own.contains(s))
          .hasSize(kind == Corruption.INSERT ? 1 : 0);
      assertThat(Set.copyOf(worse)).hasSize(worse.size() - (kind == Corruption.DOUBLE ? 1 : 0));
    }
  }

  @Test
  void aShortTextGetsEachOfItsFewShuffles() {
    assertThat(pairs(Corpus.of(Toys.chains(1, 3)))).hasSize(5);
  }

  @Test
  void aLongTextIsCutIntoPassages() {
    assertThat(pairs(Corpus.of(Toys.chains(1, 70)).withPairsPerText(1)))
        .extracting(pair -> pair.better().sentences())
        .containsExactly(23, 23, 24);
  }

  @Test
  void aListWinsOverRatingsAndRatingsOverPermutations() {
    Corpus corpus =
        Corpus.of(
            List.of(
                example("A").group("g").rating(1).permutations(List.of(List.of(2, 1, 0))).build(),
                example("B").group("g").ratings(List.of(2.0, 3.0)).build(),
                example("C").group("other").rating(5).build()));
    Function<Pair<?>, String> documents = p -> p.better().document() + ">" + p.worse().document();

    assertThat(pairs(corpus)).map(documents).containsExactly("1>0");
    assertThat(pairs(corpus.withPairs(List.of(new Corpus.Pair("A", "C")))))
        .map(documents)
        .containsExactly("0>2");
  }

  @Test
  void faultyLabelsAreNamed() {
    Corpus twice = Corpus.of(List.of(example("A").build(), example("A").rating(1).build()));
    Corpus plain = Corpus.of(Toys.chains(1, 2));

    assertThatThrownBy(() -> pairs(twice)).hasMessageContaining("'A' has no rating");
    assertThatThrownBy(() -> pairs(twice.withPairs(List.of(new Corpus.Pair("A", "B")))))
        .hasMessageContaining("two texts have that id");
    assertThatThrownBy(() -> pairs(plain.withPairs(List.of(new Corpus.Pair("text0", "B")))))
        .hasMessageContaining("'B', and no text has that id");
    assertThatThrownBy(
            () ->
                pairs(
                    Corpus.of(
                        List.of(example("A").permutations(List.of(List.of(0, 0, 1))).build()))))
        .hasMessageContainingAll("In 'A'", "[0, 0, 1]");
    assertThatThrownBy(() -> pairs(plain.withCorruptions(List.of(Corruption.INSERT))))
        .hasMessageContaining("a second text");
    assertThatThrownBy(() -> pairs(plain.withCorruptions(List.of(Corruption.DROP))))
        .hasMessageContaining("three different sentences");
  }

  @Test
  void onlyAnOracleCarriesChainsIntoAPermutation() {
    // This resolver follows the first sentence, wherever that was in the original.
    Pipeline first =
        Toys.pipeline()
            .coreference(d -> List.of(Entity.of("e", List.of(Mention.of(0, 0)))))
            .build();
    Document document = Toys.PARSER.parse(Toys.FLOWING);
    List<Integer> order = List.of(3, 1, 0, 2);

    assertThat(new Renderings(Text.of(document), first, false).analyze(order).grid())
        .hasToString("S--- e");
    assertThat(new Renderings(Text.of(document), first, true).analyze(order).grid())
        .hasToString("--S- e");
  }

  @Test
  void aBareGridIsPermutedByItsRows() {
    EntityGrid grid = EntityGrid.of(3, List.of(Column.of("e", "SO-")));

    assertThat(
            new Renderings(Text.of(grid), Toys.pipeline().build(), false)
                .analyze(List.of(2, 0, 1))
                .grid())
        .hasToString("-SO e");
  }
}
