package org.textcoherence.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.junit.platform.launcher.listeners.TestExecutionSummary.Failure;

class ContractsTest {
  static List<Trial> sound() {
    return List.of(
        new Trial(Trial.OfParser.class, new Sound.Parsers()),
        new Trial(Trial.OfResolver.class, new Sound.Resolvers()),
        new Trial(Trial.OfAssigner.class, new Sound.Assigners()),
        new Trial(Trial.OfExtractor.class, new Sound.Extractors()),
        new Trial(Trial.OfRanker.class, new Sound.Rankers()));
  }

  static Stream<Fault> faults() {
    return Stream.of(
            CommonFaults.ofProviders(),
            CommonFaults.ofStages(),
            AnalysisFaults.ofParsers(),
            AnalysisFaults.ofResolvers(),
            AnalysisFaults.ofAssigners(),
            LearningFaults.ofExtractors(),
            LearningFaults.ofReadings(),
            LearningFaults.ofRankers())
        .flatMap(List::stream);
  }

  @ParameterizedTest
  @MethodSource("sound")
  void aSoundProviderKeepsEveryLaw(Trial trial) {
    TestExecutionSummary summary = trial.allLaws();

    assertThat(summary.getFailures()).extracting(Failure::getException).isEmpty();
    assertThat(summary.getTestsSucceededCount()).isEqualTo(Trial.lawsOf(trial.contract()).size());
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aBrokenProviderIsToldWhatToFix(Fault fault) {
    List<Failure> failures = fault.trial().law(fault.law()).getFailures();

    assertThat(failures).hasSize(1);
    assertThat(failures.get(0).getException())
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(fault.advice());
  }

  @ParameterizedTest
  @MethodSource("sound")
  void everyLawIsShownToFail(Trial trial) {
    for (Method law : Trial.lawsOf(trial.contract())) {
      assertThat(faults())
          .as("a fault for %s", law)
          .anyMatch(
              fault ->
                  fault.law().equals(law.getName())
                      && law.getDeclaringClass().isAssignableFrom(fault.trial().contract()));
    }
  }
}
