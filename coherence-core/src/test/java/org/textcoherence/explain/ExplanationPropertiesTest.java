package org.textcoherence.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.explain.html.HtmlPage;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.testkit.Generators;
import org.textcoherence.text.Text;

class ExplanationPropertiesTest {
  private static final Pipeline PIPELINE =
      Pipeline.builder().preset(Preset.DISCOURSE).withoutParser().build();

  @Property(tries = 100, seed = "1")
  void contributionsAddUpToTheScore(@ForAll("documents") Document document, @ForAll long seed) {
    Coherence coherence = withRandomWeights(document, new Random(seed));
    Explanation explanation = coherence.explain(Text.of(document));

    assertThat(explanation.score()).isEqualTo(coherence.score(Text.of(document)));
    assertThat(explanation.contributions())
        .isSortedAccordingTo(Comparator.comparingDouble(part -> -Math.abs(part.value())));
    if (explanation.score().isDefined()) {
      double score = explanation.score().value();
      assertThat(explanation.contributions().stream().mapToDouble(Contribution::value).sum())
          .isCloseTo(score, within(1e-9));
      assertThat(explanation.contributionsByFamily().values().stream().mapToDouble(x -> x).sum())
          .isCloseTo(score, within(1e-9));
      assertThat(explanation.contributionsByFamily().keySet())
          .isNotEmpty()
          .isSubsetOf(PIPELINE.recipe().features());
    } else {
      assertThat(explanation.contributions()).isEmpty();
    }
  }

  @Property(tries = 200, seed = "2")
  void findingsLieInTheirSentences(@ForAll("analyses") Analysis analysis) {
    Explanation explanation = Explanation.of(Samples.GENERAL.judge(analysis), Set.of());
    for (Finding finding : explanation.findings()) {
      Sentence sentence = analysis.document().sentence(finding.sentence());
      assertThat(finding.start()).isLessThan(sentence.end());
      assertThat(finding.end()).isGreaterThan(sentence.start()).isLessThanOrEqualTo(sentence.end());
    }
    assertThat(explanation.transitions())
        .allSatisfy(transition -> assertThat(transition.strength()).isBetween(0.0, 1.0));
    assertThat(explanation).isEqualTo(Explanation.of(Samples.GENERAL.judge(analysis), Set.of()));
    assertThat(HtmlPage.of("id", explanation)).matches("\\p{ASCII}*").endsWith("</html>\n");
  }

  @Property(tries = 100, seed = "3")
  void sharedEntitiesAreThoseInBothRows(@ForAll("grids") EntityGrid grid) {
    Explanation explanation = Samples.bundled("paper").explain(Text.of(grid));
    List<Transition> transitions = explanation.transitions();
    assertThat(transitions).hasSize(Math.max(0, grid.sentenceCount() - 1));
    for (Transition transition : transitions) {
      assertThat(transition.sharedEntities())
          .isEqualTo(
              grid.columns().stream()
                  .filter(column -> column.roleIn(transition.from()) != Role.ABSENT)
                  .filter(column -> column.roleIn(transition.to()) != Role.ABSENT)
                  .map(column -> column.name())
                  .toList());
    }
    assertThat(HtmlPage.of("id", explanation)).doesNotContain("href=");
  }

  private static Coherence withRandomWeights(Document document, Random random) {
    FeatureVector.Builder weights = FeatureVector.builder();
    Analysis analysis = PIPELINE.analyze(document);
    if (PIPELINE.whyUndefined(analysis).isEmpty()) {
      PIPELINE
          .features(analysis)
          .asMap()
          .forEach((name, x) -> weights.add(name, random.nextGaussian()));
    }
    Model model = Model.of(PIPELINE.recipe(), LinearModel.of(weights.build()));
    return Coherence.builder().withoutParser().model(model).build();
  }

  @Provide
  Arbitrary<Document> documents() {
    return Generators.documents();
  }

  @Provide
  Arbitrary<Analysis> analyses() {
    return Generators.analyses();
  }

  @Provide
  Arbitrary<EntityGrid> grids() {
    return Generators.grids();
  }
}
