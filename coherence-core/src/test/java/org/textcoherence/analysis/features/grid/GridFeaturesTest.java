package org.textcoherence.analysis.features.grid;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Settings;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.testkit.Generators;
import org.textcoherence.testkit.GridInvariants;

class GridFeaturesTest {
  private static final String SEED = "1";

  /** The papers' example, row by row. */
  private static final List<String> ROWS =
      List.of(
          "SOSXO----------",
          "--O--XSO-------",
          "--SO----SOO----",
          "--S--------S---",
          "------------SO-",
          "-XS-----------O");

  private static final EntityGrid MICROSOFT =
      EntityGrid.of(
          6,
          IntStream.range(0, 15)
              .mapToObj(c -> ROWS.stream().map(row -> "" + row.charAt(c)).collect(joining()))
              .map(cells -> Column.of("entity", cells))
              .toList());

  private static FeatureExtractor extractor(Settings settings) {
    return new GridProvider().create(new GridProvider().defaults().with(settings));
  }

  private static Map<String, Double> probabilities(
      EntityGrid grid, Settings settings, String group, int length) {
    Map<String, Double> found = new TreeMap<>();
    String prefix = "grid:" + group;
    extractor(settings)
        .extract(Analysis.of(grid))
        .asMap()
        .forEach(
            (name, p) -> {
              if (name.startsWith(prefix) && name.length() == prefix.length() + length) {
                found.put(name.substring(prefix.length()), p);
              }
            });
    return found;
  }

  @Provide
  Arbitrary<EntityGrid> grids() {
    return Generators.grids();
  }

  @Test
  void thePapersExampleHasItsSeventyFiveTransitions() {
    Map<String, Double> p = probabilities(MICROSOFT, Settings.of("salience", 0), "", 2);

    assertThat(p).containsEntry("S-", 0.08);
    assertThat(Maps.transformValues(p, share -> Math.round(75 * share)))
        .hasToString("{--=44, -O=6, -S=5, -X=2, O-=7, OS=1, S-=6, SO=1, SS=1, X-=2}");
  }

  @Test
  void withoutSyntaxACellIsPresentOrAbsent() {
    Settings settings = Settings.of("salience", 0).with("syntax", false);

    assertThat(probabilities(MICROSOFT, settings, "", 2))
        .isEqualTo(Map.of("PP", 3 / 75.0, "P-", 15 / 75.0, "-P", 13 / 75.0, "--", 44 / 75.0));
  }

  @Test
  void topKeepsTheTransitionsThatWereMostFrequentInTraining() {
    Settings settings = Settings.of("salience", 0).with("max-length", 2).with("top", 2);
    FeatureExtractor fitted = extractor(settings).fit(List.of(Analysis.of(MICROSOFT)));

    assertThat(
            extractor(settings).restore(fitted.payload()).extract(Analysis.of(MICROSOFT)).asMap())
        .isEqualTo(Map.of("grid:--", 44 / 75.0, "grid:O-", 7 / 75.0));
  }

  @Test
  void aModelRefusesOtherSettingsThanItsOwn() {
    byte[] payload = extractor(Settings.none()).payload();

    assertThatThrownBy(() -> extractor(Settings.of("salience", 3)).restore(payload))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll("salience=2", "salience=3");
  }

  @Property(seed = SEED, tries = 200)
  void eachLengthAndSalienceClassEqualsADenseCountAndSumsToOne(
      @ForAll("grids") EntityGrid grid,
      @ForAll @IntRange(min = 2, max = 4) int length,
      @ForAll @IntRange(min = 1, max = 3) int threshold,
      @ForAll boolean salient) {
    Settings settings = Settings.of("max-length", 4).with("salience", threshold);
    Map<String, Double> p =
        probabilities(grid, settings, salient ? threshold + "+:" : "<" + threshold + ":", length);
    List<Column> members =
        grid.columns().stream().filter(c -> c.frequency() >= threshold == salient).toList();

    GridInvariants.matchesDenseCount(p, EntityGrid.of(grid.sentenceCount(), members), length);
    assertThat(p.values().stream().mapToDouble(share -> share).sum())
        .isCloseTo(members.isEmpty() || grid.sentenceCount() < length ? 0 : 1, within(1e-9));
  }

  @Property(seed = SEED, tries = 100)
  void namesAndColumnOrderChangeNoFeature(@ForAll("grids") EntityGrid grid) {
    GraphProvider graph = new GraphProvider();
    for (FeatureExtractor stage :
        List.of(extractor(Settings.none()), graph.create(graph.defaults()))) {
      GridInvariants.ignoresNamesAndColumnOrder(g -> stage.extract(Analysis.of(g)), grid);
    }
  }

  @Property(seed = SEED, tries = 100)
  void reversingATextReversesEachTransition(@ForAll("grids") EntityGrid grid) {
    GridInvariants.reversalReversesTransitions(
        g -> probabilities(g, Settings.none(), "2+:", 3), grid);
  }

  @ParameterizedTest
  @CsvSource({
    "unweighted, false, 50, 3", "weighted, false, 50, 4", "syntactic, false, 50, 14",
    "unweighted, true, 50, 2.5", "syntactic, true, 50, 12.5", "weighted, false, 1, 3"
  })
  void theGraphHasTheMeanOutDegree(String projection, boolean distance, int window, double links) {
    EntityGrid grid = EntityGrid.of(3, List.of(Column.of("a", "SOX"), Column.of("b", "XS-")));
    Settings settings =
        Settings.of("graph.projection", projection)
            .with("graph.distance", distance)
            .with("graph.window", window);

    assertThat(new GraphProvider().create(settings).extract(Analysis.of(grid)).asMap())
        .isEqualTo(Map.of("graph:" + projection, links / 3));
  }
}
