package org.textcoherence.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.textcoherence.api.Sentence;
import org.textcoherence.testkit.fuzz.Fuzzer;

class MarkdownFuzzTest {
  @Test
  void sentencesStandInOrderInTheMarkdown() {
    Fuzzer.ofText(MarkdownTest.ANSWER, "> a `b\n> c` &amp; \\* <http://x.y> [r]\t~~z~~\n\n[r]: u")
        .run(
            markdown -> {
              int end = 0;
              for (Sentence sentence : Markdown.parse(markdown, Words::parse).sentences()) {
                assertThat(markdown.startsWith(sentence.text(), sentence.start())).isTrue();
                assertThat(sentence.start()).isGreaterThanOrEqualTo(end);
                end = sentence.end();
              }
            });
  }
}
