package org.textcoherence.neural.internal.llama;

import java.util.Arrays;

/** What a pass leaves at each node: the last layer's state, and then those of the probed layers. */
final class States {
  private final float[] all;
  private final int width;
  private final int hiddenSize;

  States(float[] all, int nodes, int hiddenSize) {
    this.all = all;
    this.width = all.length / nodes;
    this.hiddenSize = hiddenSize;
  }

  /** Returns the state that predicts the next token. */
  float[] last(int node) {
    return Arrays.copyOfRange(all, node * width, node * width + hiddenSize);
  }

  /** Returns the states of the probed layers, one after the other. */
  float[] probed(int node) {
    return Arrays.copyOfRange(all, node * width + hiddenSize, (node + 1) * width);
  }
}
