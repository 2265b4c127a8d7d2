package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.cli.output.Console;

class UsageTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "score",
        "rank",
        "grid",
        "parse",
        "features",
        "check",
        "explain",
        "order",
        "segment",
        "filter",
        "train",
        "evaluate",
        "lsa",
        "providers"
      })
  void everyCommandHasHelpWithExamples(String command) {
    assertThat(Run.of("--help").done()).contains("\n  " + command + " ");
    String help = Run.of("? --help", command).done();
    assertThat(help)
        .contains("Usage: coherence " + command)
        .isEqualTo(Run.of("help ?", command).done());
    String examples = help.substring(help.indexOf("Examples:"));
    assertThat(examples.lines().skip(1))
        .isNotEmpty()
        .allMatch(line -> line.startsWith("  coherence "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                 | Commands:
          scroe                              | coherence score
          score --modle x                    | --model
          score --format xml                 | table, jsonl or csv
          score --model nope                 | general, summary
          score --threads 0                  | threads
          score --max-record 0               | --max-record
          score --encoding klingon           | klingon
          grid --parser nope                 | opennlp
          grid --parser corenlp              | coherence-corenlp
          grid --coref nope                  | none
          grid --set nope=1                  | max-length
          grid --plugins no-such-folder      | no-such-folder
          features --preset nope             | paper
          features --max-length 1            | from 2
          segment --granularity 0            | above 0
          segment --max-size 0               | --max-size
          segment --max-size 9 --overlap 9   | --overlap
          order --unit word                  | PARAGRAPH
          order --unit paragraph --insert Hi | --insert
          train                              | --out
          train --out no-such-folder/m       | no-such-folder
          train --out target                 | a folder
          train --out target/m --corruptions x | garble
          """)
  void wrongUsageSaysWhatWouldBeRight(String line, String advice) {
    Run run = Run.of(line);
    run.failed(2, advice);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void doesNotWaitForATerminalUnasked() {
    Run.on(Set.of(Console.Channel.IN), "", "grid").failed(2, "Name a file");
  }

  @Test
  void aFailureToWriteEndsEndlessWork() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int unused) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    byte[] record = "{\"text\":\"Rain fell.\"}\n".getBytes(UTF_8);
    InputStream endless =
        new InputStream() {
          private long position;

          @Override
          public int read() {
            return record[(int) (position++ % record.length)];
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(Commands.run(new Console(endless, full, err, Set.of()), "grid")).isEqualTo(1);
    assertThat(err.toString(UTF_8)).isEqualTo("coherence: No space left on device\n");
  }

  @Test
  void listsModelsAndStages() {
    assertThat(Run.of("providers --format jsonl").field("id"))
        .contains("general", "paper", "opennlp", "none", "deep", "grid", "svm");
    assertThat(Run.of("providers").done()).contains("Parsers", "max-length=3");
  }
}
