package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.testkit.fuzz.Fuzzer;

class InputFuzzTest {
  private static final String[] JSON = {
    "{\"id\":\"a\",\"group\":1,\"text\":\"Café.\",\"rating\":2.5,\"ratings\":[1,2]}\n"
        + "{\"id\":2,\"sentences\":[\"A.\",\"B.\"],\"permutations\":[[1,0]]}\n",
    "[{\"original\":\"CAT S -\\nDOG O X\",\"permutations\":[\"CAT - S\"]},\n{\"text\":\"\"}]"
  };
  private static final String[] TABLES = {
    "Title\r\nid;text;rating;ratings\r\na;\"One;\r\n\"\"two\"\".\";3,5;4 3\r\n;;\r\n",
    "id\ttext\na\t\"Go,\" she said.\n",
    "text,group\n\"A, b.\",g\n"
  };

  @Test
  void json() {
    Fuzzer.ofText(JSON).run(text -> use(Reading.entries(text, Reading.as(InputFormat.JSONL))));
  }

  @Test
  void tables() {
    Fuzzer.ofText(TABLES).run(text -> use(Reading.entries(text, Reading.as(InputFormat.CSV))));
  }

  @Test
  void bytesOfAnyFormat() throws IOException {
    Fuzzer.ofBytes(
            Reading.gzip(JSON[0].getBytes(UTF_8)),
            Zstd.compress(JSON[0].getBytes(UTF_8)),
            JSON[1].getBytes("UTF-16"),
            TABLES[1].getBytes("UTF-16LE"),
            "Zoë’s café.".getBytes("windows-1252"),
            "CAT S -\nDOG O X\n".getBytes(UTF_8),
            "# newdoc id = a\n1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n".getBytes(UTF_8))
        .run(bytes -> use(Reading.entries(new ByteArrayInputStream(bytes), Reading.DEFAULTS)));
  }

  @Test
  void pairs(@TempDir Path folder) {
    Path file = folder.resolve("pairs.tsv");
    Fuzzer.ofText("better\tworse\na\tb\n\"c\"\td\n")
        .run(text -> Input.of(Files.write(file, text.getBytes(UTF_8))).pairs());
  }

  private static void use(List<Entry> entries) {
    assertThat(Reading.describe(entries))
        .noneMatch(entry -> entry.endsWith("!null") || entry.endsWith("!stdin: null"));
    entries.forEach(Entry::json);
    entries.forEach(Entry::example);
  }
}
