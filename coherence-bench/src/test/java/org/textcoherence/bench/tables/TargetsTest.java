package org.textcoherence.bench.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.Stats;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.models.SummaryModel;
import org.textcoherence.evaluation.Evaluation;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.text.Text;

/** Holds the models to their targets. */
@Tag("data")
class TargetsTest {
  private final DataFolder data = DataFolder.fromProperty();
  private final Coherence general = Coherence.create();

  private static double percent(Evaluation evaluation) {
    return 100.0 * evaluation.correct() / evaluation.pairs();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void theAuthorsGridsGiveSvmLightsFigures(int genre) {
    Experiment grids = Experiment.grids(data, PaperTables.GENRES.get(genre));
    for (int row = 0; row < PaperTables.SVMLIGHT.length; row++) {
      assertThat(percent(grids.run(PaperTables.grid(row), false)))
          .isCloseTo(PaperTables.SVMLIGHT[row][genre], within(1.0));
    }
  }

  @ParameterizedTest
  @CsvSource({"earthquakes, 99", "accidents, 97"})
  void domainLearnsTheGenre(String genre, double trained) {
    Experiment set = Experiment.ordering(data, genre, general.pipeline());

    assertThat(percent(set.run(Pipeline.builder().preset(Preset.DOMAIN), false)))
        .isGreaterThanOrEqualTo(trained);
  }

  @ParameterizedTest
  @CsvSource({"earthquakes, 81", "accidents, 85"})
  void theBundledSpaceTellsATextFromItsShuffles(String genre, double least) {
    Experiment set = Experiment.ordering(data, genre, general.pipeline());

    assertThat(percent(set.run(Pipeline.builder().preset(Preset.LSA), false)))
        .isGreaterThanOrEqualTo(least);
  }

  @Test
  void generalFavoursNeitherLengthNorBrevity() {
    List<Integer> longerWins = new ArrayList<>();
    for (Prose article : News.unseen(data)) {
      Document all = general.pipeline().parse(Text.of(article.text()));
      double[] scores =
          IntStream.of(3, 5, 8, 12)
              .mapToDouble(size -> general.score(Text.of(Examples.opening(all, size))).value())
              .toArray();
      for (int longer = 1; longer < scores.length && all.size() >= 12; longer++) {
        for (int shorter = 0; shorter < longer; shorter++) {
          longerWins.add(scores[longer] > scores[shorter] ? 1 : 0);
        }
      }
    }

    assertThat(Stats.meanOf(longerWins)).isBetween(0.35, 0.65);
  }

  @Test
  void summaryAgreesWithTheExpertsOnArticlesThatItHasNotSeen() {
    SummaryTable table = new SummaryTable(SummaryModel.examples(data, general.pipeline()));

    assertThat(table.meanSpearman(table.crossValidated(SummaryTable::article)))
        .isGreaterThanOrEqualTo(0.42);
  }

  @Test
  void theGridRanksTheDucSummaries() {
    Evaluation summaries =
        Experiment.summaries(data).run(Pipeline.builder().setting("max-length", 2), false);

    assertThat(summaries.correct()).isGreaterThanOrEqualTo(67);
  }
}
