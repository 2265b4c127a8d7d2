package org.textcoherence.sample;

import java.util.List;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.Reading;

/** Marks each sentence that is too long to say in one breath, with a kind of finding of its own. */
final class Breath implements EvidenceExtractor {
  private final int mostTokens;

  Breath(int mostTokens) {
    this.mostTokens = mostTokens;
  }

  @Override
  public Reading prepare(Analysis analysis) {
    List<Integer> sizes = analysis.document().sentences().stream().map(Sentence::size).toList();
    return order -> {
      Evidence.Builder evidence = Evidence.builder();
      for (int place = 0; place < order.size(); place++) {
        int size = sizes.get(order.get(place));
        if (size > mostTokens) {
          Fault fault = Fault.of("long-sentence", "has " + size + " tokens");
          evidence.add(Location.ofSentence(place), "breath:long", 1.0 / order.size(), fault);
        }
      }
      return evidence.build();
    };
  }
}
