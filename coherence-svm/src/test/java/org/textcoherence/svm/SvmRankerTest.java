package org.textcoherence.svm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import de.bwaldvogel.liblinear.Linear;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Settings;

class SvmRankerTest {
  private static final Settings DEFAULTS = Settings.none();
  private static final Settings SCALED = Settings.of("svm.scale", true);

  @Test
  void solvesOnePairExactly() {
    // With one difference d, w = min(C, 1 / |d|²) d.
    List<Preference> pair = List.of(over(FeatureVector.of(Map.of("a", 3.0, "b", -4.0))));
    assertThat(SvmLight.defaultCost(pair)).isCloseTo(0.04, within(1e-12));
    assertThat(train(DEFAULTS, pair).get("b")).isCloseTo(-0.16, within(1e-9));
    assertThat(train(Settings.of("svm.c", 9), pair).get("b")).isCloseTo(-0.16, within(1e-9));
    assertThat(train(Settings.of("svm.c", 0.01), pair).get("a")).isCloseTo(0.03, within(1e-9));
    assertThat(train(Settings.of("svm.c-factor", 0.5), pair).get("a"))
        .isCloseTo(0.06, within(1e-9));
  }

  @Test
  void theLossIsTheHingeAndNotItsSquare() {
    // ½w² + 10 (2 max(0, 1 − w) + max(0, 1 + w)) is least at 1; squared losses give about 1/3.
    Preference up = over(FeatureVector.of("a", 1));
    List<Preference> pairs = List.of(up, up, over(FeatureVector.of("a", -1)));
    assertThat(train(Settings.of("svm.c", 10), pairs).get("a")).isCloseTo(1, within(0.02));
  }

  @Test
  void warnsOnlyWhenItStopsAtItsLimit() {
    Random random = new Random(1);
    List<Preference> noise =
        IntStream.range(0, 200)
            .mapToObj(
                i ->
                    over(
                        FeatureVector.of(
                            Map.of("a", random.nextGaussian(), "b", random.nextGaussian()))))
            .toList();
    PrintStream err = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      train(DEFAULTS, noise.subList(0, 1));
      assertThat(log.toString(UTF_8)).isEmpty();
      train(Settings.of("svm.c", 1e6), noise);
    } finally {
      System.setErr(err);
    }
    assertThat(log.toString(UTF_8)).contains("limit of 300 passes");
  }

  @Test
  void anInterruptionEndsTraining() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> train(DEFAULTS, pairs(1, 1)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void ranksUnseenPairs() {
    LinearModel model = LinearModel.of(train(DEFAULTS, pairs(1, 1)));
    assertThat(pairs(2, 1))
        .filteredOn(pair -> model.score(pair.better()) > model.score(pair.worse()))
        .hasSizeGreaterThan(285);
  }

  @Test
  void scalingMakesUnitsIrrelevant() {
    FeatureVector plain = train(SCALED, pairs(1, 1));
    FeatureVector shrunk = train(SCALED, pairs(1, 1.0 / 1024));
    assertThat(shrunk.get("a") / 1024).isCloseTo(plain.get("a"), within(1e-9));
    assertThat(shrunk.get("b")).isCloseTo(plain.get("b"), within(1e-9));
  }

  @Test
  void scalingBlowsUpNeitherRareFeaturesNorRoundingNoise() {
    List<Preference> pairs =
        new ArrayList<>(Collections.nCopies(998, over(FeatureVector.of("common", 1))));
    pairs.add(over(FeatureVector.of("rare", 1)));
    pairs.add(Preference.of(FeatureVector.of("noise", 0.1 + 0.2), FeatureVector.of("noise", 0.3)));
    // With a small C, a weight is C times the sum of its differences over the unit squared.
    FeatureVector weights = train(SCALED.with("svm.c", 1e-6), pairs);
    assertThat(weights.get("rare") / 1e-6).isBetween(10.0, 11.0);
    assertThat(weights.get("noise")).isZero();
  }

  @Test
  void isRepeatableAndSilentInParallel() {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Linear.setDebugOutput(new PrintStream(printed));
    List<Preference> pairs = pairs(1, 1);
    assertThat(IntStream.range(0, 8).parallel().mapToObj(unused -> train(DEFAULTS, pairs)))
        .containsOnly(train(DEFAULTS, pairs));
    assertThat(printed.size()).isZero();
  }

  @Test
  void refusesWhatItCannotLearnFrom() {
    assertRefused(DEFAULTS, List.of(), "no pair");
    assertRefused(DEFAULTS, List.of(over(FeatureVector.empty())), "same features");
    assertRefused(DEFAULTS, List.of(over(FeatureVector.of("a", 1e200))), "'a'");
    assertRefused(Settings.of("svm.c", 1e300).with("svm.c-factor", 1e300), pairs(1, 1), "cost");
    assertThatThrownBy(() -> train(Settings.of("svm.c", "big"), List.of()))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("svm.c", "big", "auto");
  }

  private static void assertRefused(Settings settings, List<Preference> pairs, String cause) {
    assertThatThrownBy(() -> train(settings, pairs))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(cause);
  }

  private static Preference over(FeatureVector better) {
    return Preference.of(better, FeatureVector.empty());
  }

  /** Returns 300 pairs in which 2a − b decides, with a measured in the given unit. */
  private static List<Preference> pairs(long seed, double unit) {
    Random random = new Random(seed);
    List<Preference> pairs = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      double a = random.nextGaussian();
      double b = random.nextGaussian();
      FeatureVector x = FeatureVector.of(Map.of("a", a * unit, "b", b, "c", random.nextGaussian()));
      pairs.add(2 * a > b ? over(x) : Preference.of(FeatureVector.empty(), x));
    }
    return pairs;
  }

  private static FeatureVector train(Settings settings, List<Preference> pairs) {
    SvmRankerProvider provider = new SvmRankerProvider();
    return ((LinearModel) provider.create(provider.defaults().with(settings)).train(pairs, 7))
        .weights();
  }
}
