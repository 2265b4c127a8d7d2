package org.textcoherence.conllu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.testkit.fuzz.Fuzzer;

class ConlluFuzzTest {
  @Test
  void whateverIsAcceptedCanBeWrittenAndReadAgain() {
    Fuzzer.ofText(ConlluTest.SAMPLE)
        .runs(2000)
        .run(
            text -> {
              for (ConlluDocument entry : Conllu.read(new StringReader(text), "fuzz").toList()) {
                Document document = entry.document();
                assertThat(readBack(ConlluTest.written(document)).size())
                    .isEqualTo(document.size());
              }
            });
  }

  private static Document readBack(String text) {
    try {
      return Conllu.read(new StringReader(text), "written").toList().get(0).document();
    } catch (InvalidInputException e) {
      throw new AssertionError("The reader refused what the writer wrote", e);
    }
  }
}
