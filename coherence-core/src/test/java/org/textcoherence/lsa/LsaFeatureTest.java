package org.textcoherence.lsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.textcoherence.lsa.Samples.GLOVE;
import static org.textcoherence.lsa.Samples.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.analysis.features.lsa.LsaFeatureProvider;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;

class LsaFeatureTest {
  @TempDir Path folder;

  @Test
  void isTheMeanCosineOfAdjacentSentences() throws IOException {
    assertThat(
            extractor("a", GLOVE)
                .extract(analysis("east", "northeast", "north", "west"))
                .get("lsa:adjacent"))
        .isCloseTo(2 * Math.sqrt(0.5) / 3, within(1e-9));
  }

  @Test
  void leavesOutSentencesWithNoKnownWord() throws IOException {
    FeatureExtractor lsa = extractor("a", GLOVE);
    assertThat(lsa.extract(analysis("?", "east", "zzz", "northeast")))
        .isEqualTo(lsa.extract(analysis("east", "northeast")));
    assertThat(lsa.whyUndefined(analysis("east", "zzz")).orElseThrow()).contains("LSA space");
    assertThat(lsa.whyUndefined(analysis("east", "north"))).as("a cosine of 0").isEmpty();
  }

  @Test
  void aModelAcceptsItsSpaceAnywhereAndNoOther() throws IOException {
    FeatureExtractor trained = extractor("first.txt", GLOVE);
    assertThat(
            extractor("moved.txt", GLOVE)
                .restore(trained.payload())
                .extract(analysis("east", "west")))
        .isEqualTo(trained.extract(analysis("east", "west")));
    FeatureExtractor other = extractor("other.txt", GLOVE + "south 0 -1");
    assertThatThrownBy(() -> other.restore(trained.payload()))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("first.txt", "other.txt is different", "--space");
  }

  @Test
  void aMissingSpaceIsNamed() {
    assertThatThrownBy(() -> SpaceSetting.of(Settings.of("space", folder.resolve("gone.lsa"))))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("gone.lsa", "missing", "--space");
  }

  @Test
  void extractorsShareAFileUntilItChanges() throws IOException {
    Path file = Files.writeString(folder.resolve("shared"), GLOVE);
    Settings settings = Settings.of("space", file);
    LsaSpace first = SpaceSetting.of(settings).space();
    assertThat(SpaceSetting.of(settings).space()).isSameAs(first);
    Samples.petsAndBanks().build().save(file);
    assertThat(SpaceSetting.of(settings).space().checksum()).isNotEqualTo(first.checksum());
  }

  private FeatureExtractor extractor(String name, String vectors) throws IOException {
    Path file = Files.writeString(folder.resolve(name), vectors);
    return new LsaFeatureProvider().create(Settings.of("space", file));
  }
}
