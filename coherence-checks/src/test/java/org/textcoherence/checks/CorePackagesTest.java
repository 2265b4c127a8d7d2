package org.textcoherence.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The direction of dependencies within core, whose packages are named without their root. */
class CorePackagesTest {
  private static final String[] STAGES =
      packages("coreference", "features", "lsa", "ranking", "roles");
  private static final String[] WIRING = packages("discovery", "model", "pipeline");
  private static final String[] LEARNING = packages("corpus", "evaluation", "pairing", "training");
  private static final String[] FACADE = {"org.textcoherence"};

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.(**)").should().beFreeOfCycles().check(Published.CORE.classes());
  }

  @Test
  void stagesAreFoundAsAStrangersAre() {
    forbid(both(both(FACADE, WIRING), LEARNING), STAGES);
  }

  @Test
  void stagesKnowNothingOfWhatRunsThem() {
    forbid(STAGES, both(both(FACADE, WIRING), LEARNING));
  }

  @Test
  void scoringNeedsNoTrainingOrEvaluation() {
    noClasses()
        .that()
        .resideOutsideOfPackages(LEARNING)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(LEARNING)
        .check(Published.CORE.classes());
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

  private static String[] packages(String... names) {
    return Arrays.stream(names)
        .map(name -> "org.textcoherence." + name + "..")
        .toArray(String[]::new);
  }

  private static String[] both(String[] first, String[] second) {
    return Stream.concat(Arrays.stream(first), Arrays.stream(second)).toArray(String[]::new);
  }
}
