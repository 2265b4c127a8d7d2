package org.textcoherence.bench.speed;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.bench.data.DataFolder;

/** Runs spaCy on the articles that the other benchmarks read. */
final class Spacy {
  private static final String SCRIPT = "coherence-bench/src/main/python/spacy_rate.py";

  private Spacy() {}

  /** Credits spaCy with the tokens that the default parser finds, as every benchmark is. */
  static double tokensPerSecond(DataFolder data, String python)
      throws IOException, InterruptedException {
    List<String> texts = Workload.articles(data);
    Path file = Files.createTempFile("coherence-speed", ".json");
    try {
      new ObjectMapper().writeValue(file.toFile(), texts);
      String script = Path.of(System.getProperty("coherence.root", "."), SCRIPT).toString();
      String rate = Programs.run(List.of(python, script, file.toString()));
      return Double.parseDouble(rate) * IntStream.of(Workload.sizes(texts)).average().orElseThrow();
    } finally {
      Files.delete(file);
    }
  }
}
