package org.textcoherence.bench.verdict;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.speed.Programs;

/** Runs datatrove's Gopher quality and repetition filters, with their defaults. */
record Gopher(String python) {
  private static final String SCRIPT = "coherence-bench/src/main/python/gopher.py";

  /** Whether each text is kept, and how long the filters took. */
  record Result(List<Boolean> passes, double seconds) {}

  Result run(List<RealText> texts) throws IOException, InterruptedException {
    Path file = Files.createTempFile("coherence-gopher", ".json");
    try {
      ObjectMapper json = new ObjectMapper();
      json.writeValue(file.toFile(), Lists.transform(texts, RealText::source));
      String script = Path.of(System.getProperty("coherence.root", "."), SCRIPT).toString();
      return json.readValue(Programs.run(List.of(python, script, file.toString())), Result.class);
    } finally {
      Files.delete(file);
    }
  }
}
