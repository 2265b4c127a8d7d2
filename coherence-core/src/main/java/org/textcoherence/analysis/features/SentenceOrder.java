package org.textcoherence.analysis.features;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;

/**
 * One order of a document's sentences, without the blank ones.
 *
 * @param sentences for each step, the index of its sentence as it was prepared
 * @param places for each step, its place in the judged order, where blank sentences count
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in tight loops.
public record SentenceOrder(int[] sentences, int[] places) {
  public static SentenceOrder of(List<Integer> order, Document document) {
    int[] places =
        IntStream.range(0, order.size())
            .filter(place -> document.sentence(order.get(place)).size() > 0)
            .toArray();
    return new SentenceOrder(Arrays.stream(places).map(order::get).toArray(), places);
  }

  public int size() {
    return sentences.length;
  }

  public int sentence(int step) {
    return sentences[step];
  }

  public int place(int step) {
    return places[step];
  }
}
