package org.textcoherence.neural.internal.llama;

/** Takes hidden states as passes end, since those of a whole book would not fit in memory. */
@FunctionalInterface
public interface StateListener {
  /** Takes the states of the probed layers just before a wanted token, given by its index. */
  void accept(int wanted, float[] state);
}
