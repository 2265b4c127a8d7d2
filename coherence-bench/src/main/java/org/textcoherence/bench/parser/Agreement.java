package org.textcoherence.bench.parser;

import java.util.HashSet;
import java.util.Set;

/** Sums up how well sets that were found match the expected ones. */
final class Agreement {
  private long expected;
  private long found;
  private long shared;

  void add(Set<?> expectedItems, Set<?> foundItems) {
    Set<?> both = new HashSet<>(expectedItems);
    both.retainAll(foundItems);
    expected += expectedItems.size();
    found += foundItems.size();
    shared += both.size();
  }

  /** Returns the F1 in percent. */
  double f1() {
    return 200.0 * shared / (expected + found);
  }
}
