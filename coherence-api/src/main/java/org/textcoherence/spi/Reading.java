package org.textcoherence.spi;

import java.util.List;
import org.textcoherence.api.Evidence;

/** A document as an {@link EvidenceExtractor} has prepared it. One thread uses it at a time. */
@FunctionalInterface
public interface Reading {
  /**
   * Returns the evidence that the document would give if its sentences stood in this order.
   * Locations count places in that order.
   *
   * @param order for each place the index of a prepared sentence, with each index once
   */
  Evidence judge(List<Integer> order);
}
