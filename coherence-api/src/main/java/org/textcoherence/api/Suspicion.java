package org.textcoherence.api;

import static java.util.Objects.requireNonNull;

/**
 * Evidence for a verdict, which no score counts.
 *
 * @param sentence its place in the judged order
 * @param probability from 0 to 1, that the sentence has the fault
 */
public record Suspicion(int sentence, Fault fault, double probability) {
  /** Checks the place and the probability. */
  public Suspicion {
    requireNonNull(fault, "fault");
    if (sentence < 0 || !(probability >= 0 && probability <= 1)) {
      throw new IllegalArgumentException(
          "Sentence " + sentence + " cannot have a fault with the probability " + probability);
    }
  }
}
