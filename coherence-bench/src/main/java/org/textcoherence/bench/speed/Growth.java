package org.textcoherence.bench.speed;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.text.Text;

/** The cost of one long document, and the mean cost of its ten tenths as documents of their own. */
record Growth(Cost tenth, Cost whole) {
  private static final int CHARACTERS = 4_000_000;
  private static final int RUNS = 3;

  /** What scoring one document takes. Its analysis is all that stays alive while it is scored. */
  record Cost(double seconds, double heldMegabytes) {
    Cost min(Cost other) {
      return other.seconds < seconds ? other : this;
    }
  }

  static Growth measure(DataFolder data) {
    String text =
        Prose.read(data, "oanc").stream()
            .map(Prose::text)
            .collect(joining("\n\n"))
            .substring(0, CHARACTERS);
    List<String> tenths = Splitter.fixedLength(CHARACTERS / 10).splitToList(text);
    Coherence coherence = Coherence.create();
    Cost tenth = meanCost(coherence, tenths);
    Cost whole = meanCost(coherence, List.of(text));
    for (int run = 1; run < RUNS; run++) {
      tenth = tenth.min(meanCost(coherence, tenths));
      whole = whole.min(meanCost(coherence, List.of(text)));
    }
    return new Growth(tenth, whole);
  }

  private static Cost meanCost(Coherence coherence, List<String> texts) {

    double nanoseconds = 0;
    double held = 0;
    for (String text : texts) {
      long idle = liveBytesWith(text);
      long start = System.nanoTime();
      Analysis analysis = coherence.pipeline().analyze(Text.of(text));
      if (!coherence.judge(analysis).score().isDefined()) {
        throw new IllegalStateException("The text was not scored, so its cost says nothing");
      }
      nanoseconds += System.nanoTime() - start;
      held += liveBytesWith(analysis) - idle;
    }
    int count = texts.size();
    return new Cost(nanoseconds / 1e9 / count, held / 1e6 / count);
  }

  private static long liveBytesWith(Object alive) {
    try {
      System.gc();
      return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    } finally {
      Reference.reachabilityFence(alive);
    }
  }
}
