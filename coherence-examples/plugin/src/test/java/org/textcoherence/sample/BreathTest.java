package org.textcoherence.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import net.jqwik.api.Example;
import org.textcoherence.Coherence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Settings;
import org.textcoherence.explain.Finding;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.testkit.FeatureExtractorContract;

class BreathTest extends FeatureExtractorContract {
  private static final String TEXT =
      "It rained. The river rose all through the long night. We left.";

  @Override
  protected FeatureExtractorProvider provider() {
    return new BreathProvider();
  }

  @Override
  protected Settings settings() {
    return Settings.of("breath.tokens", 5);
  }

  @Example
  void itsEvidenceIsAFindingIfTheModelLosesByIt() {
    assertThat(findings(-3))
        .extracting(
            Finding::kind,
            Finding::label,
            Finding::cost,
            each -> TEXT.substring(each.start(), each.end()))
        .containsExactly(
            tuple(
                Finding.Kind.OTHER,
                "long-sentence",
                1.0,
                "The river rose all through the long night."));
    assertThat(findings(3)).isEmpty();
  }

  private List<Finding> findings(double weight) {
    Recipe recipe =
        Recipe.builder().parser("simple").features(List.of("breath")).settings(settings()).build();
    Model model = Model.of(recipe, LinearModel.of(FeatureVector.of("breath:long", weight)));
    return Coherence.builder().model(model).build().explain(TEXT).findings();
  }
}
