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
import org.textcoherence.verdict.Verdict;

/** Streams a corpus through all cores, and writes the records that are not broken as they came. */
public final class FilterACorpus {
  private static final String CORPUS =
      """
      {"id": "library", "year": 2024, "text": "The town library will close for repairs in March. Its roof has leaked since last autumn, and the leak has damaged hundreds of books. Builders will replace the roof while volunteers dry the books. The library expects to reopen in May."}
      {"id": "spam", "year": 2025, "text": "Cheap watches, cheap watches online, buy cheap watches, best cheap watches, cheap watches sale, cheap watches shop, cheap watches deals, cheap watches today."}
      {"id": "cut", "year": 2025, "text": "The museum opens at nine. Tickets are sold at the door and on the"}
      {"id": "torn", "year": 20
      """;

  private FilterACorpus() {}

  private record Decision(Entry entry, boolean keep, String why) {}

  public static void main(String[] args) throws IOException {
    // For files or folders: Input.of(Path.of("web.jsonl.zst")).
    Input input =
        Input.of(new ByteArrayInputStream(CORPUS.getBytes(UTF_8)), "corpus")
            .withFormat(InputFormat.JSONL);
    Coherence coherence = Coherence.create();
    RecordWriter kept = new RecordWriter(System.out);

    try (Stream<Decision> decisions =
        Batch.onAllCores().map(input.entries(), Entry::length, entry -> judge(entry, coherence))) {
      for (Iterator<Decision> each = decisions.iterator(); each.hasNext(); ) {
        Decision decision = each.next();
        if (decision.keep()) {
          kept.write(decision.entry());
        } else {
          System.err.println("Dropped " + decision.entry().id() + ": " + decision.why());
        }
      }
    }
  }

  private static Decision judge(Entry entry, Coherence coherence) {
    if (entry.problem().isPresent()) {
      return new Decision(entry, false, entry.problem().get());
    }
    Verdict verdict = coherence.check(entry.text());
    return new Decision(entry, verdict.passes(), verdict.problems().toString());
  }
}
