package org.textcoherence.lsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.textcoherence.lsa.Samples.cosine;
import static org.textcoherence.lsa.Samples.petsAndBanks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;

class LsaSpaceBuilderTest {
  @ParameterizedTest
  @EnumSource
  void wordsOfOneTopicAreCloseThoughTheyNeverMeet(Weighting weighting) {
    LsaSpace space = petsAndBanks().weighting(weighting).build();
    assertThat(cosine(space, "cat", "dog")).isGreaterThan(0.99);
    assertThat(cosine(space, "cat", "loan")).isCloseTo(0, within(0.01));
  }

  @Test
  void weighsByTheFormulas() {
    WordCounts word = new WordCounts("w");
    word.addPassage(1);
    word.addPassage(3);
    double entropy = -(0.25 * Math.log(0.25) + 0.75 * Math.log(0.75));
    assertThat(word.weight(Weighting.LOG_ENTROPY, 8))
        .isCloseTo(1 - entropy / Math.log(8), within(1e-12));
    assertThat(word.weight(Weighting.TF_IDF, 8)).isCloseTo(Math.log(4), within(1e-12));
    assertThat(Weighting.LOG_ENTROPY.ofCount(3)).isCloseTo(Math.log(4), within(1e-12));
    assertThat(Weighting.TF_IDF.ofCount(3)).isEqualTo(3);
  }

  @Test
  void keepsTheRecurringWordsByFrequency() {
    LsaSpace space = petsAndBanks().build();
    assertThat(List.of("pet", "bank", "cat", "debt", "dog", "fur", "loan", "rate", "vet"))
        .map(word -> space.indexOf(word))
        .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
    assertThat(space.size()).isEqualTo(9);
    assertThat(petsAndBanks().maxWords(3).build().size()).isEqualTo(3);
  }

  @Test
  void isRepeatableAndReportsProgress() {
    List<Double> shares = new ArrayList<>();
    assertThat(petsAndBanks().progress(shares::add).build().checksum())
        .isEqualTo(petsAndBanks().build().checksum());
    assertThat(shares).isSorted().startsWith(0.0).endsWith(1.0).hasSizeGreaterThan(5);
  }

  @Test
  void cutsADocumentIntoPassagesAndFillsTheDimensionsThatItCan() {
    List<String> lemmas = List.of("a b a b c d c d e f e f".split(" "));
    LsaSpace space = LsaSpace.builder().passageWords(2).add(lemmas).build();
    assertThat(space.dimensions()).isEqualTo(3);
    assertThat(space.toString()).contains("6 passages");
  }

  @Test
  void refusesACorpusThatSaysNothing() {
    LsaSpaceBuilder uniform = LsaSpace.builder();
    Collections.nCopies(5, List.of("all", "the", "same")).forEach(uniform::add);
    for (LsaSpaceBuilder builder : List.of(LsaSpace.builder(), uniform)) {
      assertThatThrownBy(builder::build)
          .isInstanceOf(InvalidInputException.class)
          .hasMessageContaining("too small or too uniform");
    }
    assertThatThrownBy(() -> uniform.dimensions(0)).isInstanceOf(ConfigurationException.class);
  }

  @Property(seed = "1", tries = 300)
  void anyCorpusGivesASpaceOrARefusal(
      @ForAll @Size(max = 12)
          List<@Size(max = 8) List<@StringLength(1) @CharRange(from = 'a', to = 'j') String>> texts,
      @ForAll Weighting weighting) {
    LsaSpaceBuilder builder = LsaSpace.builder().dimensions(2).weighting(weighting);
    texts.forEach(builder::add);
    try {
      LsaSpace space = builder.build();
      String first =
          texts.stream()
              .flatMap(List::stream)
              .filter(word -> space.indexOf(word) == 0)
              .findFirst()
              .orElseThrow();
      assertThat(cosine(space, first, first)).isCloseTo(1, within(1e-9));
    } catch (InvalidInputException e) {
      assertThat(e).hasMessageContaining("too small");
    }
  }
}
