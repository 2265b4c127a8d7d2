package org.textcoherence.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Role;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractorProvider;
import org.textcoherence.testkit.FeatureExtractorContract;

class RhythmTest extends FeatureExtractorContract {
  @Override
  protected FeatureExtractorProvider provider() {
    return new RhythmProvider();
  }

  @Override
  protected Settings settings() {
    return Settings.of("rhythm.long", 5);
  }

  @Example
  void countsTheStepsBetweenLengths() {
    Document text = new SimpleParser().parse("It rained. The river rose all night. We left.");
    List<List<Role>> roles =
        text.sentences().stream().map(s -> Collections.nCopies(s.size(), Role.OTHER)).toList();

    assertThat(stage().extract(Analysis.of(text, List.of(), roles)).asMap())
        .isEqualTo(Map.of("rhythm:short-long", 0.5, "rhythm:long-short", 0.5));
  }
}
