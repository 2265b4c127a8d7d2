package org.textcoherence.neural.internal.llama;

import java.util.Arrays;

/** Tokens whose probabilities are wanted, after tokens that are only read. */
public final class Continuation {
  final int[] tokens;
  final int given;

  /** Takes at least one given token. */
  public Continuation(int[] given, int[] wanted) {
    if (given.length == 0) {
      throw new IllegalArgumentException("Nothing predicts a first token; give the start token");
    }
    this.tokens = Arrays.copyOf(given, given.length + wanted.length);
    this.given = given.length;
    System.arraycopy(wanted, 0, tokens, given.length, wanted.length);
  }

  /** Returns the number of tokens whose probabilities are wanted. */
  public int wanted() {
    return tokens.length - given;
  }

  /** The last token predicts nothing, so the model need not read it. */
  int fed() {
    return tokens.length - 1;
  }
}
