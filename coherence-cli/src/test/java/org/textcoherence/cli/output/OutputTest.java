package org.textcoherence.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Console console = new Console(InputStream.nullInputStream(), out, out, Set.of());

  @ParameterizedTest
  @ValueSource(
      strings = {"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "\n=1", "＝1", "\uFEFF=1"})
  void textNeverStartsAFormula(String text) {
    assertThat(Printable.noFormula(text)).startsWith("'");
  }

  @Test
  void norDoesItWhereAnotherSeparatorIsExpected() {
    assertThat(Printable.noFormula("a;=1\t@b-c")).isEqualTo("a;'=1\t'@b-c");
  }

  @Test
  void numbersStayNumbersInCsv() throws IOException {
    CsvPrinter.printRow(console, Arrays.asList("=x", -0.5, null, "a,\"b\"", List.of(1, 0)));
    console.out().flush();
    assertThat(out.toString(UTF_8)).isEqualTo("'=x,-0.5,,\"a,\"\"b\"\"\",1 0\n");
  }

  @Test
  void aTerminalGetsNoControlCharacters() {
    assertThat(Printable.oneLine("a\r\nb\u001B[2J")).isEqualTo("a b\uFFFD[2J");
  }

  @Test
  void offsetsCountCodePoints() {
    assertThat(new CodePoints("a🎉🎉b").span(1, 5).asMap()).isEqualTo(Map.of("start", 1, "end", 3));
    assertThat(new CodePoints("🎉a").span(2, 3).asMap()).isEqualTo(Map.of("start", 1, "end", 2));
  }

  @Test
  @Timeout(60)
  void aTerminalGetsABarThatLeavesNoTrace() throws InterruptedException {
    Console terminal =
        new Console(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            out,
            Set.of(Console.Channel.ERR));
    try (ProgressLine progress = new ProgressLine(terminal, 0)) {
      progress.update("Scoring", 1, 4);
      while (!out.toString(UTF_8).contains("25%")) {
        Thread.sleep(10);
      }
    }
    assertThat(out.toString(UTF_8)).contains("Scoring").endsWith("   \r").doesNotContain("\n");
  }

  @Test
  void aMessageTakesThePlaceOfTheBar() {
    console.drawBar("50%");
    console.say("oops");
    assertThat(out.toString(UTF_8)).isEqualTo("\r50%\r\r   \rcoherence: oops\n");
  }
}
