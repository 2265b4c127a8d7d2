package org.textcoherence.neural.internal.llama;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tokens whose probabilities are wanted, after tokens that are only read. */
public final class Continuation {
  final int[] tokens;
  final int given;
  final @Nullable StateListener listener;

  /** Takes at least one given token. */
  public Continuation(int[] given, int[] wanted) {
    this(given, wanted, null);
  }

  /** Also asks for the hidden states. */
  public Continuation(int[] given, int[] wanted, @Nullable StateListener listener) {
    if (given.length == 0) {
      throw new IllegalArgumentException("Nothing predicts a first token; give the start token");
    }
    this.tokens = Arrays.copyOf(given, given.length + wanted.length);
    this.given = given.length;
    this.listener = listener;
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
