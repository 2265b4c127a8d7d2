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
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.testkit.FeatureExtractorContract;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.Problem;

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

  @Example
  void itsEvidenceShowsInEveryJob() {
    Coherence coherence = coherence(FeatureVector.of("breath:no-pause", -1));
    String slow = "The river rose all through the long night.";
    String slower = "The river fell all through the next day.";
    List<String> together =
        List.of("The river ran.", "The river grew.", slow, slower, "The river sank.");
    Text text = Text.ofSentences(together);

    assertThat(coherence.score(text).value()).isEqualTo(-0.2);
    List<String> ordered = coherence.order(together).sentences();
    assertThat(Math.abs(ordered.indexOf(slow) - ordered.indexOf(slower))).isGreaterThan(1);
    SegmentOptions oneCut = SegmentOptions.defaults().withMaxSize(110);
    assertThat(coherence.segment(text, oneCut).boundaries()).containsExactly(3);
    assertThat(coherence.check(slow + " " + slower).problems())
        .extracting(Problem::kind)
        .containsExactly("long-sentence");
  }

  private List<Finding> findings(double weight) {
    return coherence(FeatureVector.of("breath:long", weight)).explain(TEXT).findings();
  }

  private Coherence coherence(FeatureVector weights) {
    Recipe recipe =
        Recipe.builder().parser("simple").features(List.of("breath")).settings(settings()).build();
    return Coherence.builder().model(Model.of(recipe, LinearModel.of(weights))).build();
  }
}
