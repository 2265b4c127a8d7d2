package org.textcoherence.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.stream.Stream;
import org.textcoherence.Coherence;
import org.textcoherence.batch.Batch;
import org.textcoherence.io.Entry;
import org.textcoherence.io.Input;
import org.textcoherence.io.InputFormat;
import org.textcoherence.io.RecordWriter;
import org.textcoherence.score.Score;

/** Streams a corpus through all cores, and writes the records that hang together as they came. */
public final class FilterACorpus {
  private static final double MIN_PERCENTILE = 10;
  private static final String CORPUS =
      """
      {"id": "library", "year": 2024, "text": "The town library will close for repairs in March. Its roof has leaked since last autumn, and the leak has damaged hundreds of books. Builders will replace the roof while volunteers dry the books. The library expects to reopen in May."}
      {"id": "spam", "year": 2025, "text": "Cheap watches ship today. Glaciers carve valleys. He never scored a goal. Cheap watches ship today. Interest rates fell in Japan."}
      {"id": "stub", "year": 2025, "text": "This page is empty."}
      {"id": "torn", "year": 20
      """;

  private FilterACorpus() {}

  private record Verdict(Entry entry, boolean keep, String why) {}

  public static void main(String[] args) throws IOException {
    // For files or folders: Input.of(Path.of("web.jsonl.zst")).
    Input input =
        Input.of(new ByteArrayInputStream(CORPUS.getBytes(UTF_8)), "corpus")
            .withFormat(InputFormat.JSONL);
    Coherence coherence = Coherence.create();
    RecordWriter kept = new RecordWriter(System.out);

    try (Stream<Verdict> verdicts =
        Batch.onAllCores().map(input.entries(), Entry::length, entry -> judge(entry, coherence))) {
      for (Iterator<Verdict> each = verdicts.iterator(); each.hasNext(); ) {
        Verdict verdict = each.next();
        if (verdict.keep()) {
          kept.write(verdict.entry());
        } else {
          System.err.println("Dropped " + verdict.entry().id() + ": " + verdict.why());
        }
      }
    }
  }

  private static Verdict judge(Entry entry, Coherence coherence) {
    if (entry.problem().isPresent()) {
      return new Verdict(entry, false, entry.problem().get());
    }
    Score score = coherence.score(entry.text());
    return new Verdict(entry, score.percentile().orElse(0) >= MIN_PERCENTILE, score.toString());
  }
}
