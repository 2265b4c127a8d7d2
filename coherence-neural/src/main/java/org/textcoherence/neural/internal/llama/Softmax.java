package org.textcoherence.neural.internal.llama;

/** Over which tokens a probability is normalised. */
public enum Softmax {
  /** The whole vocabulary, which gives the model's true probabilities. */
  FULL(Integer.MAX_VALUE),

  /**
   * The wanted token and the first 8,192, which in a BPE vocabulary are the most common. That saves
   * a sixth of a pass, and leaves probabilities a little too high.
   */
  SHORTLIST(8192);

  final int tokens;

  Softmax(int tokens) {
    this.tokens = tokens;
  }
}
