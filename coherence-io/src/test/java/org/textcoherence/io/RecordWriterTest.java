package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordWriterTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aFileIsWrittenBackByteForByte(String encoding) throws IOException {
    byte[] table =
        "\uFEFFid; Text\r\na;\"Zoë\r\n“waits”\"\nb;x;too many\rc; ਊ \r\n".getBytes(encoding);
    byte[] json = "\uFEFF{ \"text\" : \"Zoë\", \"n\": 1.10 }\r\n{broken\n".getBytes(encoding);
    assertThat(copy(table, "a.csv")).isEqualTo(table);
    assertThat(copy(json, "a.jsonl")).isEqualTo(json);
  }

  @Test
  void bytesThatAreNoTextAndOverlongLinesSurvive() throws IOException {
    byte[] json =
        ("{\"text\":\"caf\u00E9 \u0081\"}\n{\"text\":\"" + "x".repeat(99_000) + "\"}\r\n{}\n")
            .getBytes(ISO_8859_1);
    assertThat(copy(json, "a.jsonl")).isEqualTo(json);
  }

  @Test
  void eachRecordEndsUpOnALineOfItsOwn() throws IOException {
    assertThat(copy("{\"a\":1}", "a.jsonl")).isEqualTo("{\"a\":1}\n");
    assertThat(copy("[\n {\"a\":\n1.10},\n {\"b\":[]}\n]", "a.json"))
        .isEqualTo("{\"a\":1.10}\n{\"b\":[]}\n");
    String halves = "{\"k\\ud83d\":\"\\ude00 \\\\ud83d 🎉\"}";
    assertThat(copy("[" + halves + "]", "a.json")).isEqualTo(halves + "\n");
    assertThat(copy("Title\n\ntext,n\n,\nHi,1", "a.csv")).isEqualTo("text,n\nHi,1\n");
    assertThat(copy("Hi.", "in/a\u001B.md")).isEqualTo("in/a\uFFFD.md\n");
  }

  private static String copy(String content, String name) throws IOException {
    return new String(copy(content.getBytes(UTF_8), name), UTF_8);
  }

  private static byte[] copy(byte[] content, String name) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    RecordWriter writer = new RecordWriter(out);
    try (Stream<Entry> entries =
        Input.of(new ByteArrayInputStream(content), name).withLimits(99, 999, 9).entries()) {
      for (Entry entry : entries.toList()) {
        writer.write(entry);
      }
    }
    return out.toByteArray();
  }
}
