package org.textcoherence.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The layers of coherence-core, as docs/architecture.md lists them. */
class CorePackagesTest {
  /** Each may use those before it. */
  private static final List<String[]> LAYERS =
      List.of(
          packages("support", "batch", "language"),
          packages("text", "conllu", "gridfile"),
          packages("analysis", "lsa", "pipeline"),
          packages("model", "judging", "score", "verdict"),
          packages("explain", "ordering", "segment"),
          new String[] {"org.textcoherence"},
          packages("corpus", "training", "evaluation"));

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.(**)").should().beFreeOfCycles().check(Published.CORE.classes());
  }

  @Test
  void everyPackageIsInALayer() {
    classes().should().resideInAnyPackage(from(0)).check(Published.CORE.classes());
  }

  @Test
  void noArrowPointsBack() {
    for (int layer = 0; layer + 1 < LAYERS.size(); layer++) {
      forbid(LAYERS.get(layer), from(layer + 1));
    }
  }

  @Test
  void stagesAreFoundAsAStrangersAre() {
    forbid(from(3), packages("analysis"));
    forbid(packages("pipeline"), packages("analysis", "lsa"));
    forbid(packages("analysis", "lsa"), packages("pipeline", "support.discovery"));
  }

  private static void forbid(String[] users, String[] used) {
    noClasses()
        .that()
        .resideInAnyPackage(users)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(used)
        .check(Published.CORE.classes());
  }

  private static String[] from(int layer) {
    return LAYERS.stream().skip(layer).flatMap(Arrays::stream).toArray(String[]::new);
  }

  private static String[] packages(String... names) {
    return Arrays.stream(names)
        .map(name -> "org.textcoherence." + name + "..")
        .toArray(String[]::new);
  }
}
