package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Each record is written back once, or a failure says what was not read. */
class NoRecordIsLostTest {
  private static final int FILES = 400;
  private static final List<String> PIECES =
      List.of(
          "The kiln heats the pots.",
          "You can call, text, or email us.",
          "text",
          "id,text,rating",
          "id;text",
          "\"Never closed",
          "It is 5\"",
          "\"Go,\" Zoë said.",
          "a | text | b",
          "Total");

  @Test
  void tables() throws IOException {
    for (int seed = 0; seed < FILES; seed++) {
      Random random = new Random(seed);
      String separator = pick(random, List.of(",", ";", "\t", "|"));
      boolean quoted = !separator.equals("\t") || random.nextBoolean();
      String end = pick(random, List.of("\n", "\r\n"));
      String header =
          String.join(
                  separator,
                  pick(random, List.of("id", "url", "\"Page" + end + "name\"")),
                  pick(random, List.of("text", "Text", "text", "body")),
                  "note")
              + end;
      List<String> texts = texts(random, quoted ? "\n" : " ");
      List<String> rows = new ArrayList<>();
      for (String text : texts) {
        String cell = quoted ? '"' + text.replace("\"", "\"\"").replace("\n", end) + '"' : text;
        rows.add(String.join(separator, "r" + rows.size(), cell, "n") + end);
      }
      String title = pick(random, List.of("", "", "Drafts, May" + end + end));
      check(random, "t.csv", title, header, rows, quoted ? texts : List.of());
    }
  }

  @Test
  void jsonLines() throws IOException {
    for (int seed = 0; seed < FILES; seed++) {
      Random random = new Random(seed);
      List<String> texts = texts(random, "\n");
      List<String> lines = new ArrayList<>();
      for (String text : texts) {
        String record = Json.object(Map.of("text", text));
        int length = random.nextInt(20) == 0 ? 2 + random.nextInt(9) : record.length();
        lines.add(record.substring(0, length) + pick(random, List.of("\n", "\r\n")));
      }
      check(random, "t.jsonl", "", "", lines, texts);
    }
  }

  private static void check(
      Random random,
      String name,
      String title,
      String header,
      List<String> records,
      List<String> texts)
      throws IOException {
    String table = header + String.join("", records);
    byte[] stored = pack((title + table).getBytes(UTF_8), random);
    List<Entry> entries = Reading.entries(Input.of(new ByteArrayInputStream(stored), name));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    RecordWriter writer = new RecordWriter(out);
    for (Entry entry : entries) {
      writer.write(entry);
    }
    Entry last = entries.get(entries.size() - 1);
    if (!last.isRecord()) {
      assertThat(last.problem().orElseThrow()).containsPattern("truncated|damaged|no header");
      assertThat(table).startsWith(out.toString(UTF_8));
      return;
    }
    assertThat(out.toString(UTF_8)).isEqualTo(table);
    if (entries.stream().allMatch(entry -> entry.problem().isEmpty())) {
      assertThat(entries).as(table).hasSameSizeAs(records);
      for (int i = 0; i < texts.size(); i++) {
        assertThat(entries.get(i).text().source()).as(table).contains(texts.get(i));
      }
    }
  }

  /** Leaves the bytes as they are, or packs them in two parts and may spoil the second. */
  private static byte[] pack(byte[] plain, Random random) throws IOException {
    int method = random.nextInt(4);
    if (method > 1) {
      return plain;
    }
    int middle = 1 + random.nextInt(plain.length - 1);
    byte[] first = Arrays.copyOf(plain, middle);
    byte[] second = Arrays.copyOfRange(plain, middle, plain.length);
    first = method == 0 ? Reading.gzip(first) : Zstd.compress(first);
    second = method == 0 ? Reading.gzip(second) : Zstd.compress(second);
    switch (random.nextInt(3)) {
      case 0 -> second = Arrays.copyOf(second, 1 + random.nextInt(second.length - 1));
      case 1 -> second[random.nextInt(2)] ^= 0x40;
      default -> {}
    }
    return Bytes.concat(first, second);
  }

  private static List<String> texts(Random random, String joint) {
    List<String> texts = new ArrayList<>();
    for (int i = 2 + random.nextInt(10); i > 0; i--) {
      texts.add(pick(random, PIECES) + (random.nextBoolean() ? "" : joint + pick(random, PIECES)));
    }
    return texts;
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
