package org.textcoherence.analysis.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.Toys;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.conllu.Trees;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** What each family sees in correct trees. Most values are counts over the number of sentences. */
class FamiliesTest {
  private static final String A_DOG =
      "A/DET/2/det dog/NOUN/3/nsubj barked/VERB/0/root ./PUNCT/3/punct";
  private static final String THE_DOG =
      "The/DET/2/det dog/NOUN/3/nsubj sleeps/VERB/0/root ./PUNCT/3/punct";
  private static final String BUT_SHE =
      "But/CCONJ/3/cc she/PRON/3/nsubj left/VERB/0/root ./PUNCT/3/punct";
  private static final String TITLE = "Dog/NOUN/2/compound news/NOUN/0/root";

  private static FeatureVector features(String family, String... sentences) {
    Pipeline pipeline =
        Pipeline.builder().withoutParser().coreference("rules").features(List.of(family)).build();
    return pipeline
        .features(pipeline.analyze(Trees.of(sentences)))
        .minus(FeatureVector.of(family + ":base", 1));
  }

  @Test
  void anIndefiniteIntroducesAndADefiniteTakesUp() {
    assertThat(features("mentions", A_DOG, THE_DOG).asMap())
        .containsEntry("mentions:role:opening:indefinite:S", 0.5)
        .containsEntry("mentions:role:previous:definite:S", 0.5)
        .containsEntry("mentions:reworded:indefinite:definite", 0.5);
    assertThat(features("subjects", THE_DOG, A_DOG).asMap())
        .containsOnlyKeys("subjects:main:opening:definite", "subjects:main:new:indefinite");
  }

  @Test
  void theTextBeginsAfreshAfterATitle() {
    assertThat(features("subjects", TITLE, THE_DOG).asMap())
        .containsOnlyKeys("subjects:main:opening:definite");
  }

  @Test
  void aPronounWithNothingToReferToDangles() {
    String ann = "Ann/PROPN/2/nsubj came/VERB/0/root ./PUNCT/2/punct";

    assertThat(features("pronouns", BUT_SHE, A_DOG).get("pronouns:dangling:she")).isEqualTo(0.5);
    assertThat(features("pronouns", ann, BUT_SHE).asMap())
        .doesNotContainKey("pronouns:dangling:she")
        .containsEntry("pronouns:antecedent:she:previous:early", 0.5);
  }

  @Test
  void connectivesAndTensesAreSeenInTheirPlace() {
    assertThat(features("connectives", BUT_SHE, A_DOG).asMap())
        .containsEntry("connectives:opener:first:contrast", 0.5)
        .containsEntry("connectives:openers:contrast:indefinite", 0.5);
    assertThat(features("tense", A_DOG, THE_DOG).get("tense:shift:past:present")).isEqualTo(0.5);
  }

  @Test
  void overlapFindsTheNearestSentenceThatSharesAWord() {
    assertThat(features("overlap", A_DOG, BUT_SHE, THE_DOG).asMap())
        .containsEntry("overlap:closest:none", 1 / 3.0)
        .containsEntry("overlap:closest:2", 1 / 3.0)
        .doesNotContainKey("overlap:closest:1");
  }

  @Test
  void aCopyIsRedundantAndTakesNothingUp() {
    assertThat(features("redundancy", A_DOG, THE_DOG, A_DOG).get("redundancy:copies:apart"))
        .isEqualTo(1 / 3.0);
    assertThat(features("wording", A_DOG, A_DOG).size()).isZero();
    assertThat(features("wording", A_DOG, THE_DOG).asMap())
        .isEqualTo(Map.of("wording:recalled:content", 1 / 6.0));
  }

  @Test
  void shapeSeesAFragment() {
    assertThat(features("shape", A_DOG, TITLE).asMap())
        .containsEntry("shape:flaw:no-finite-verb:later", 0.5)
        .containsEntry("shape:flawed", 0.5);
  }

  @Test
  void aCurveSharesAValueBetweenItsTwoKnots() {
    assertThat(features("length", A_DOG, A_DOG, A_DOG, A_DOG, A_DOG).asMap())
        .isEqualTo(Map.of("length:sentences:~4.0", 0.5, "length:sentences:~6.0", 0.5));
  }

  @ParameterizedTest
  @CsvSource({"position, position:agreement", "pairs, pairs:follows:1"})
  void aGenreIsLearntFromOtherTextsAndNotFromTheTextItself(String family, String feature) {
    Pipeline pipeline = Toys.pipeline().features(List.of(family)).build();
    Function<String, Analysis> analysis = text -> pipeline.analyze(Text.of(text));
    List<Analysis> reports =
        IntStream.range(0, 10)
            .mapToObj(i -> analysis.apply("Plane" + i + " departed. Wreck" + i + " burned."))
            .toList();
    Pipeline fitted = pipeline.fit(reports);

    assertThat(fitted.features(analysis.apply("Jet departed. Hull burned.")).get(feature))
        .isPositive();
    assertThat(fitted.features(analysis.apply("Hull burned. Jet departed.")).get(feature))
        .isNegative();
    assertThat(pipeline.fit(reports.subList(0, 1)).features(reports.get(0)).get(feature)).isZero();
  }
}
