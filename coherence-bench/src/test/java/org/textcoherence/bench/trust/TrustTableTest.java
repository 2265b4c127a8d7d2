package org.textcoherence.bench.trust;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;

@Tag("data")
class TrustTableTest {
  /** These lie at or just under the published figures, which must not get worse. */
  private static final String FLOORS =
      """
      Sound draft wins: all=78
      Sound draft wins: stuffing=95
      Sound draft wins: cut-off=90
      Sound draft wins: loop=55
      Sound draft wins: drift=75
      Spearman: mean=0.27
      Under percentile 10: stuffed text=90
      Under percentile 10: shuffled words=95
      Under percentile 10: three articles pasted=70
      Not under it: sound drafts=80
      Not under it: middles of articles=80
      Flawed drafts with a finding on the fault=31
      Sound drafts with no finding=90
      In context, an answer beats those to other requests=92
      In context, an answer beats the request said back=90
      Unseen news beats: shuffle=88
      Unseen news beats: insert=89
      Unseen news beats: double=99
      Unseen news beats: swap=64
      Original beats shuffle: earthquakes=90
      Original beats shuffle: accidents=88""";

  @Test
  void theDefaultModelKeepsItsFigures() {
    Map<String, Double> figures = TrustTable.measure(DataFolder.fromProperty(), Coherence.create());

    assertThat(Splitter.on('\n').withKeyValueSeparator('=').split(FLOORS))
        .allSatisfy(
            (measure, floor) ->
                assertThat(figures.get(measure))
                    .as(measure)
                    .isGreaterThanOrEqualTo(Double.parseDouble(floor)));
  }
}
