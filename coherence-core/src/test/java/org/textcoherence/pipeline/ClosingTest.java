package org.textcoherence.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.textcoherence.Toys;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Stage;

/** Every stage that a pipeline creates is closed exactly once. */
class ClosingTest {
  private final List<Counting> made = new ArrayList<>();

  @Test
  void aRestoredExtractorIsClosedAndTheGivenOneIsNot() {
    Counting given = new Counting();
    Pipeline pipeline = restoring(given).build();

    pipeline.close();
    pipeline.close();

    assertThat(made).extracting(each -> each.closed).containsExactly(0, 1);
  }

  @Test
  void aFailedBuildClosesWhatItMade() {
    Counting given = new Counting();

    assertThatThrownBy(() -> restoring(given).parser(new German()).build())
        .isInstanceOf(ConfigurationException.class);
    assertThat(made).extracting(each -> each.closed).containsExactly(0, 1);
  }

  @Test
  void aFittedPipelineClosesOnlyWhatItLearnt() {
    Pipeline pipeline = restoring(new Counting()).build();

    pipeline.fit(List.of()).close();
    assertThat(made).extracting(each -> each.closed).containsExactly(0, 0, 1);
    pipeline.close();
    assertThat(made).extracting(each -> each.closed).containsExactly(0, 1, 1);
  }

  @Test
  void aProvidersStageAndItsRestoredSuccessorAreBothClosed() {
    OwnedStages owned = new OwnedStages();
    Guarded<FeatureExtractor> fresh =
        owned.add(new Guarded<>("counting", "It", new Counting(), true));
    owned.add(fresh.derive(stage -> stage.restore(new byte[0])));
    owned.add(fresh.derive(stage -> stage));
    owned.add(
        new Guarded<Stage>(
            "broken",
            "It",
            new Stage() {
              @Override
              public void close() {
                throw new IllegalStateException("stuck");
              }
            },
            true));

    assertThatThrownBy(owned::close).hasMessageContaining("stuck");
    assertThat(made).extracting(each -> each.closed).containsExactly(1, 1);
  }

  private static Pipeline.Builder restoring(FeatureExtractor given) {
    Recipe recipe =
        Recipe.builder().features(List.of("counting")).payload("counting", new byte[1], 1).build();
    return Toys.pipeline().recipe(recipe).extractor("counting", given);
  }

  private static final class German implements Parser {
    @Override
    public Document parse(String text) {
      return Toys.PARSER.parse(text);
    }

    @Override
    public Set<String> languages() {
      return Set.of("de");
    }
  }

  private final class Counting implements FeatureExtractor {
    int closed;

    Counting() {
      made.add(this);
    }

    @Override
    public FeatureVector extract(Analysis analysis) {
      return FeatureVector.empty();
    }

    @Override
    public FeatureExtractor fit(Iterable<Analysis> training) {
      return new Counting();
    }

    @Override
    public FeatureExtractor restore(byte[] payload) {
      return new Counting();
    }

    @Override
    public void close() {
      closed++;
    }
  }
}
