package org.textcoherence.bench.speed;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;

/** The memory that is allocated on the way from text to score. */
final class Allocation {
  /** Compiled code allocates less, so only the last pass over the articles counts. */
  private static final int PASSES = 20;

  private Allocation() {}

  static double bytesPerToken(DataFolder data) {
    List<String> texts = Workload.articles(data);
    Coherence coherence = Coherence.create();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long bytes = 0;
    for (int pass = 0; pass < PASSES; pass++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      texts.forEach(coherence::score);
      bytes = threads.getCurrentThreadAllocatedBytes() - before;
    }
    return (double) bytes / IntStream.of(Workload.sizes(texts)).sum();
  }
}
