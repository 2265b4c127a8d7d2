package org.textcoherence.analysis.features;

import com.google.common.collect.Comparators;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Placement;

/**
 * One order of a document's sentences, without the blank ones.
 *
 * @param sentences for each step, the index of its sentence as it was prepared
 * @param places for each step, its place in the judged order, where blank sentences count
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in tight loops.
public record SentenceOrder(int[] sentences, int[] places, Document document) {
  private static final double SHORT_TEXT = 7;

  public static SentenceOrder of(List<Integer> order, Document document) {
    int[] places =
        IntStream.range(0, order.size())
            .filter(place -> document.sentence(order.get(place)).size() > 0)
            .toArray();
    return new SentenceOrder(Arrays.stream(places).map(order::get).toArray(), places, document);
  }

  public int size() {
    return sentences.length;
  }

  public int sentence(int step) {
    return sentences[step];
  }

  /**
   * Returns the log-odds that a finding needs beyond the usual: a long text has more places to err.
   */
  public double caution() {
    return StrictMath.log(Math.max(1, size() / SHORT_TEXT));
  }

  public Placement placement(int step) {
    return document.placement(places[step]);
  }

  /** Returns the strongest boundary that stands before any of these steps. */
  public Placement.Boundary boundaryAmong(int first, int last) {
    Placement.Boundary strongest = Placement.Boundary.NONE;
    for (int step = Math.max(0, first); step <= Math.min(last, size() - 1); step++) {
      strongest = Comparators.max(strongest, placement(step).boundary());
    }
    return strongest;
  }

  public int place(int step) {
    return places[step];
  }
}
