package org.textcoherence.sample;

import java.util.List;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.spi.Reading;

/**
 * Marks each sentence that is too long to say in one breath, and two of them in a row. That shows
 * in the score, the findings, the verdict, the order and the segments.
 */
final class Breath implements EvidenceExtractor {
  private static final String KIND = "long-sentence";

  private final int mostTokens;

  Breath(int mostTokens) {
    this.mostTokens = mostTokens;
  }

  @Override
  public Set<String> checks() {
    return Set.of(KIND);
  }

  @Override
  public Reading prepare(Analysis analysis) {
    List<Integer> sizes = analysis.document().sentences().stream().map(Sentence::size).toList();
    return order -> {
      Evidence.Builder evidence = Evidence.builder();
      for (int place = 0; place < order.size(); place++) {
        if (sizes.get(order.get(place)) > mostTokens) {
          Fault fault = Fault.of(KIND, "has over " + mostTokens + " tokens");
          evidence.add(Location.ofSentence(place), "breath:long", 1.0 / order.size(), fault);
          if (place > 0 && sizes.get(order.get(place - 1)) > mostTokens) {
            evidence.add(Location.ofTransition(place), "breath:no-pause", 1.0 / order.size());
            evidence.link(place, -3);
          }
        }
      }
      return evidence.build();
    };
  }
}
