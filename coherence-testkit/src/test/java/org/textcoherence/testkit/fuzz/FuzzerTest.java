package org.textcoherence.testkit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.InvalidInputException;

class FuzzerTest {
  private static final String SAMPLE = "width 12\nheight 7\n";

  @Test
  void givesTheSameVariedMutantsOnEachRun() {
    List<String> first = new ArrayList<>();
    List<String> second = new ArrayList<>();
    Fuzzer.ofText(SAMPLE).run(first::add);
    Fuzzer.ofText(SAMPLE).run(second::add);
    assertThat(first).isEqualTo(second);
    assertThat(first.stream().distinct().count()).isGreaterThan(200);
  }

  @Test
  void allowsTheDocumentedExceptionsAndEmptySamples() {
    List<byte[]> seen = new ArrayList<>();
    Fuzzer.ofBytes(new byte[0])
        .run(
            bytes -> {
              seen.add(bytes);
              if (bytes.length % 2 == 0) {
                throw new IOException("even");
              }
              throw new InvalidInputException("odd");
            });
    assertThat(seen).hasSize(Integer.getInteger("fuzz.runs", 500));
  }

  @Test
  void reportsTheSeedAndTheInputOfAnUndocumentedException() {
    assertThatThrownBy(() -> Fuzzer.ofText("12").run(Integer::parseInt))
        .hasMessageContainingAll("-Dfuzz.seed=", "as a Java literal")
        .hasCauseInstanceOf(NumberFormatException.class);
    assertThatThrownBy(() -> Fuzzer.ofBytes(new byte[8]).run(b -> ByteBuffer.wrap(b).getLong()))
        .hasMessageContainingAll("BufferUnderflowException", "Base64");
  }

  @Test
  void reportsAHang() {
    Fuzzer<String> impatient = Fuzzer.ofText(SAMPLE).timeout(Duration.ofMillis(20));
    assertThatThrownBy(() -> impatient.run(text -> new CountDownLatch(1).await()))
        .hasMessageContaining("hung");
  }
}
