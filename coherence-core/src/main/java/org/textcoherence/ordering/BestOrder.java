package org.textcoherence.ordering;

import java.util.function.ToDoubleFunction;

/** The best order that has been offered so far. */
final class BestOrder {
  private final ToDoubleFunction<int[]> objective;
  private int[] order;
  private double value;

  BestOrder(int[] first, ToDoubleFunction<int[]> objective) {
    this.objective = objective;
    this.order = first;
    this.value = objective.applyAsDouble(first);
  }

  /** Takes the candidate if it is strictly better, and says whether it was. */
  boolean offer(int[] candidate) {
    double offered = objective.applyAsDouble(candidate);
    if (offered <= value) {
      return false;
    }
    order = candidate;
    value = offered;
    return true;
  }

  int[] order() {
    return order;
  }

  double value() {
    return value;
  }
}
