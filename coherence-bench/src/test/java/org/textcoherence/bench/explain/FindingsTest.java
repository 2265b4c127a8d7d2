package org.textcoherence.bench.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.textcoherence.explain.Finding.Kind.DANGLING_PRONOUN;
import static org.textcoherence.explain.Finding.Kind.REPETITION;
import static org.textcoherence.explain.Finding.Kind.UNRELATED_SENTENCE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.Coherence;
import org.textcoherence.explain.Finding;
import org.textcoherence.text.Text;

/** Findings from the real parser and resolvers. */
class FindingsTest {
  private static final Coherence RULES = resolving("rules");
  private static final Coherence NONE = resolving("none");

  @Test
  void findsEachFaultInTheSampleAndNothingElse() throws IOException {
    String text = Files.readString(Path.of("../samples/broken-flow.txt"));
    List<Finding> findings = RULES.explain(text).findings();

    assertThat(findings)
        .extracting(Finding::kind)
        .containsExactly(UNRELATED_SENTENCE, DANGLING_PRONOUN, REPETITION);
    List<String> spans = findings.stream().map(f -> text.substring(f.start(), f.end())).toList();
    assertThat(spans.get(0)).startsWith("Ripe tomatoes").endsWith("oil.");
    assertThat(spans.get(1)).isEqualTo("She");
    assertThat(findings.get(2).start()).isEqualTo(text.lastIndexOf("The city council"));
  }

  @Test
  void aChangeOfSubjectIsABreakButNoSentenceIsUnrelated() {
    String text =
        "The glacier has retreated two miles since 1950. Scientists blame warmer summers for the"
            + " retreat of the ice. The glacier could melt away within a century. The orchestra"
            + " opened its season with a symphony by Mahler. Critics praised the orchestra and its"
            + " young conductor. The conductor will record the symphony in the spring.";

    assertThat(RULES.explain(text).findings())
        .extracting(Finding::kind, Finding::sentence)
        .containsExactly(tuple(Finding.Kind.SUBJECT_CHANGE, 3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The storm hit the coast on Monday. He said the damage was severe.|He",
        "She opened the letter. She read the letter twice.|She",
        "The engine stalled on the hill. They pushed the car home.|They",
        "It was founded in 1975. Microsoft makes software.|It"
      })
  void reportsADanglingPronounOnce(String text, String pronoun) {
    assertThat(spans(RULES, text, DANGLING_PRONOUN)).containsExactly(pronoun);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Maria opened a bakery. She bakes bread, and her customers love it. They come daily.",
        "In her office, Jennifer Baum works under a leak. The leak is growing.",
        "It is hard to say. It was raining. It helps to ask.",
        "Ann met Bob at the station. They took a train.",
        "The sign fell over. \"They never fix anything,\" a driver said.",
        "The law is new. Anybody may sign it before his or her death."
      })
  void leavesSoundPronounsAlone(String text) {
    assertThat(spans(RULES, text, DANGLING_PRONOUN)).isEmpty();
    assertThat(spans(NONE, text, DANGLING_PRONOUN)).isEmpty();
  }

  @Test
  void theResolverDoesNotMatter() {
    assertThat(spans(NONE, "He opened the shop. She came in.", DANGLING_PRONOUN))
        .containsExactly("He", "She");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The committee approved the budget. The budget was approved by the committee.|1",
        "Prices rose in May. Prices rose in May. Prices rose in May.|2",
        "Sales rose by 5 percent in Europe last year. Sales rose by 7 percent in Europe last year.|0",
        "The new drug did not help older patients. The new drug helped older patients.|0",
        "The dog chased the cat. The cat chased the dog.|0",
        "He nodded. Ann left the room. Rain fell. The door closed. A clock struck. He nodded.|0"
      })
  void tellsARepetitionFromAContrast(String text, int repetitions) {
    assertThat(spans(RULES, text, REPETITION)).hasSize(repetitions);
  }

  @Test
  void offsetsPointIntoMarkdown() {
    String markdown = "# Storm \uD83C\uDF0A\n\nThe **storm** hit the coast. Later, he left.\n";

    assertThat(RULES.explain(Text.ofMarkdown(markdown)).findings())
        .filteredOn(finding -> finding.kind() == DANGLING_PRONOUN)
        .extracting(Finding::start)
        .containsExactly(markdown.indexOf("he left"));
  }

  private static List<String> spans(Coherence coherence, String text, Finding.Kind kind) {
    return coherence.explain(text).findings().stream()
        .filter(finding -> finding.kind() == kind)
        .map(finding -> text.substring(finding.start(), finding.end()))
        .toList();
  }

  private static Coherence resolving(String resolver) {
    return Coherence.builder().coreference(resolver).build();
  }
}
