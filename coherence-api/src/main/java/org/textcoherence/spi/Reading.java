package org.textcoherence.spi;

import java.util.List;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Suspicion;

/** A document as an extractor has prepared it. One thread uses it at a time. */
@FunctionalInterface
public interface Reading {
  /**
   * Returns the evidence that the document would give if its sentences stood in this order.
   * Locations count places in that order.
   *
   * @param order for each place the index of a prepared sentence, with each index once
   */
  Evidence judge(List<Integer> order);

  /** Returns the sum of that evidence. Override it where the sum is cheaper than the pieces. */
  default FeatureVector features(List<Integer> order) {
    return judge(order).features();
  }

  /** Returns the evidence for a verdict. By default, a sentence with a fault surely has it. */
  default List<Suspicion> suspicions(List<Integer> order) {
    return judge(order).pieces().stream()
        .flatMap(
            piece ->
                piece.fault().stream()
                    .map(fault -> new Suspicion(piece.location().sentence(), fault, 1)))
        .toList();
  }
}
