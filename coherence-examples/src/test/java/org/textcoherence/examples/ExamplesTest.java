package org.textcoherence.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ExamplesTest {
  private interface Program {
    void main(String[] args) throws Exception;
  }

  @AfterEach
  void forgetProperties() {
    System.clearProperty("coherence.parser");
    System.clearProperty("coherence.model");
  }

  @Test
  void theDraftInOrderIsPicked() throws Exception {
    assertThat(output(PickTheBestDraft::main).lines())
        .hasSize(3)
        .first()
        .asString()
        .startsWith("1. ")
        .contains("on Monday. The storm also sank");
  }

  @Test
  void brokenAnswersAreRetriedWithTheirProblems() throws Exception {
    assertThat(output(RetryAPoorAnswer::main))
        .containsSubsequence(
            "Attempt 2",
            "\n- loop",
            "Attempt 3",
            "\n- cut-off",
            "Answer: A storm damaged the old pier");
  }

  @Test
  void chunksFitAndKeepToTheirSection() throws Exception {
    assertThat(output(ChunkForRetrieval::main).split("(?m)^--- .*\\R"))
        .filteredOn(chunk -> !chunk.isEmpty())
        .hasSizeGreaterThan(2)
        .allMatch(chunk -> chunk.split("\\s+").length <= 40)
        .anyMatch(chunk -> chunk.startsWith("Parking\n\n# Parking"));
  }

  @Test
  void theFilterKeepsTheSoundRecordWithItsFields() throws Exception {
    assertThat(output(FilterACorpus::main).lines())
        .singleElement()
        .asString()
        .startsWith("{\"id\": \"library\", \"year\": 2024, ");
  }

  @Test
  void theEvaluationCountsTheSummariesThatScoreAsRated() throws Exception {
    String output = output(EvaluateSummaries::main);

    long right =
        Stream.of("library", "ferry")
            .filter(group -> number(group + "-a", output) > number(group + "-b", output))
            .count();

    assertThat(output).contains(right + " of 2 pairs are right");
  }

  @Test
  void aTrainedModelKnowsItsGenre() throws Exception {
    String output = output(TrainOnYourCorpus::main);

    assertThat(number("In order", output)).isGreaterThan(number("Backwards", output));
  }

  @Test
  void theExplanationPointsAtTheForeignSentence() throws Exception {
    assertThat(output(ExplainAScore::main)).containsPattern("  > .*Bananas");
  }

  @Test
  void theSentenceThatIntroducesEverythingComesFirst() throws Exception {
    assertThat(output(OrderSentences::main).lines())
        .hasSize(2)
        .allMatch(line -> line.contains("] A farmer found"));
  }

  @Test
  void oneCallerRunsOnOpenNlpThenLsa() throws Exception {
    String byDefault = output(SwapTheBackEnd::main);
    System.setProperty("coherence.model", "lsa");
    String onLsa = output(SwapTheBackEnd::main);

    assertThat(byDefault).contains("Parser: opennlp");
    assertThat(onLsa).contains("Features: [lsa]");
    assertThat(number("Score", onLsa)).isNotEqualTo(number("Score", byDefault));
  }

  @Test
  @Tag("corenlp-models")
  void theSameCallerRunsOnCoreNlp() throws Exception {
    System.setProperty("coherence.parser", "corenlp");
    String output = output(SwapTheBackEnd::main);

    assertThat(output).contains("Parser: corenlp");
    assertThat(number("Score", output)).isFinite();
  }

  private static String output(Program program) throws Exception {
    PrintStream before = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      program.main(new String[0]);
    } finally {
      System.setOut(before);
    }
    return bytes.toString(UTF_8);
  }

  private static double number(String label, String output) {
    Matcher matcher = Pattern.compile(label + ": (-?\\d+\\.\\d+)").matcher(output);
    assertThat(matcher.find()).as("a number after '%s' in %s", label, output).isTrue();
    return Double.parseDouble(matcher.group(1));
  }
}
