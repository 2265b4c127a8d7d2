package org.textcoherence.neural.internal.llama;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/** How likely the model found each of some tokens. */
public final class Likelihoods {
  private final float[] logProbabilities;

  /** Takes the array, which nobody may change afterwards. */
  public Likelihoods(float[] logProbabilities) {
    this.logProbabilities = logProbabilities;
  }

  /** Joins the likelihoods of tokens that follow one another. */
  public static Likelihoods join(List<Likelihoods> parts) {
    FloatBuffer all = FloatBuffer.allocate(parts.stream().mapToInt(Likelihoods::size).sum());
    parts.forEach(part -> all.put(part.logProbabilities));
    return new Likelihoods(all.array());
  }

  /** Returns the number of tokens. */
  public int size() {
    return logProbabilities.length;
  }

  /** Returns the natural logarithm of a token's probability. */
  public double logProbability(int token) {
    return logProbabilities[token];
  }

  /** Returns a copy of the log-probabilities. */
  public float[] toArray() {
    return logProbabilities.clone();
  }

  /** Returns the likelihoods of the tokens {@code [from, to)}. */
  public Likelihoods slice(int from, int to) {
    return new Likelihoods(Arrays.copyOfRange(logProbabilities, from, to));
  }
}
