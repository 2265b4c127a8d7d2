package org.textcoherence.bench.explain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.pipeline.Pipeline;

@Tag("data")
class LocateBreaksTest {
  private final Pipeline pipeline = Pipeline.builder().coreference("rules").build();
  private final SoundPassages news =
      SoundPassages.of(
          "Unseen news", News.unseen(DataFolder.fromProperty()), LocateBreaks.OPENING, pipeline);

  @Test
  void theWeakestTransitionIsBesideAForeignSentence() {
    assertThat(new Trials(news, pipeline).withForeignSentence().located()).isGreaterThan(70);
  }

  @Test
  void alsoWithoutCoreference() {
    Pipeline nouns = Pipeline.builder().coreference("none").build();
    assertThat(new Trials(news, nouns).withForeignSentence().located()).isGreaterThan(70);
  }

  @Test
  void soundNewsHasUnderTwoFindingsInAHundredSentences() {
    assertThat(100.0 * new Trials(news, pipeline).findingsInSoundProse().size() / news.sentences())
        .isLessThan(2);
  }
}
