package org.textcoherence.neural.internal.reading;

import java.util.function.UnaryOperator;

/**
 * Pools a sentence's hidden states into one vector: their mean, their mean over its first tokens,
 * and the last of them. Only a readout of the vector is kept, as it is too large to keep for a
 * book.
 */
final class StatePool {
  private static final int POOLS = 3;
  private static final int ONSET = 4;

  private final int tokens;
  private final UnaryOperator<Floats> readout;
  private int added;
  private float[] sums = {};
  private Floats result = new Floats(sums);

  StatePool(int tokens, UnaryOperator<Floats> readout) {
    this.tokens = tokens;
    this.readout = readout;
  }

  /** Takes the tokens in any order. */
  void add(int token, float[] state) {
    int size = state.length;
    sums = added == 0 ? new float[POOLS * size] : sums;
    for (int unit = 0; unit < size; unit++) {
      sums[unit] += state[unit] / tokens;
      sums[size + unit] += token < ONSET ? state[unit] / Math.min(ONSET, tokens) : 0;
      sums[2 * size + unit] += token == tokens - 1 ? state[unit] : 0;
    }
    if (++added == tokens) {
      result = readout.apply(new Floats(sums));
      sums = new float[0];
    }
  }

  /** Returns the readout, which is empty until every token is added. */
  Floats result() {
    return result;
  }
}
