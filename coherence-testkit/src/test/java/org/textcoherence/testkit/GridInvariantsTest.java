package org.textcoherence.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.Tuple.Tuple2;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;

@PropertyDefaults(tries = 200)
class GridInvariantsTest {
  private static final Document TEXT = new Sound.Lines().parse("ox\nox ox\nlion");
  private static final EntityGrid GRID = grid("--X", "SS-");

  @Provide
  Arbitrary<Analysis> analyses() {
    return Generators.analyses();
  }

  @Provide
  Arbitrary<EntityGrid> grids() {
    return Generators.grids();
  }

  @Provide
  Arbitrary<Tuple2<Document, List<Integer>>> shuffles() {
    return Generators.documents()
        .flatMap(text -> Generators.permutations(text.size()).map(order -> Tuple.of(text, order)));
  }

  @Property(seed = "1")
  @StatisticsReport(onFailureOnly = true)
  void anAnalysisBuildsTheGridOfItsMentions(@ForAll("analyses") Analysis analysis) {
    GridInvariants.matchesMentions(analysis.grid(), analysis);

    int mentions = analysis.entities().stream().mapToInt(e -> e.mentions().size()).sum();
    int cells = analysis.grid().columns().stream().mapToInt(Column::frequency).sum();
    Statistics.collect(mentions > cells);
    Statistics.coverage(sharedCell -> sharedCell.check(true).percentage(p -> p > 20));
  }

  @Property(seed = "1")
  void identicalWordsFollowTheirSentences(
      @ForAll("shuffles") Tuple2<Document, List<Integer>> shuffle) {
    GridInvariants.rowsFollowSentences(d -> analysis(d).grid(), shuffle.get1(), shuffle.get2());
  }

  @Property(seed = "1")
  void plainTransitionsKeepTheLaws(@ForAll("grids") EntityGrid grid) {
    GridInvariants.matchesDenseCount(transitions(grid, 1), grid, 2);
    GridInvariants.reversalReversesTransitions(g -> transitions(g, 1), grid);
    GridInvariants.ignoresNamesAndColumnOrder(g -> FeatureVector.of(transitions(g, 1)), grid);
  }

  @Example
  void aWrongGridIsToldWhatToMend() {
    GridInvariants.matchesMentions(GRID, analysis(TEXT));
    fails("one row per", () -> GridInvariants.matchesMentions(grid("SS"), analysis(TEXT)));
    fails("one column per", () -> GridInvariants.matchesMentions(grid("SS-"), analysis(TEXT)));
    fails("highest", () -> GridInvariants.matchesMentions(grid("--X", "SO-"), analysis(TEXT)));
    fails("permute", () -> GridInvariants.rowsFollowSentences(d -> GRID, TEXT, List.of(2, 1, 0)));
  }

  @Example
  void wrongFeaturesAreToldWhatToMend() {
    fails("Divide", () -> GridInvariants.matchesDenseCount(transitions(GRID, 2), GRID, 2));
    fails("alike", () -> GridInvariants.reversalReversesTransitions(g -> transitions(g, 2), GRID));
    fails(
        "names",
        () ->
            GridInvariants.ignoresNamesAndColumnOrder(
                g -> FeatureVector.of(g.columns().get(0).name(), 1), GRID));
  }

  private static void fails(String advice, ThrowingCallable law) {
    assertThatThrownBy(law).isInstanceOf(AssertionError.class).hasMessageContaining(advice);
  }

  private static Analysis analysis(Document document) {
    return Analysis.of(
        document,
        Sound.sameWords(document),
        document.sentences().stream().map(Sound::shortWordsAreSubjects).toList());
  }

  private static EntityGrid grid(String... columns) {
    return EntityGrid.of(
        columns[0].length(), List.of(columns).stream().map(c -> Column.of(c, c)).toList());
  }

  // Right when the first row is 1; a later one leaves transitions out.
  private static Map<String, Double> transitions(EntityGrid grid, int firstRow) {
    Map<String, Double> counts = new TreeMap<>();
    for (Column column : grid.columns()) {
      for (int row = firstRow; row < grid.sentenceCount(); row++) {
        counts.merge(
            "" + column.roleIn(row - 1).symbol() + column.roleIn(row).symbol(), 1.0, Double::sum);
      }
    }
    double total = counts.values().stream().mapToDouble(count -> count).sum();
    counts.replaceAll((cells, count) -> count / total);
    return counts;
  }
}
