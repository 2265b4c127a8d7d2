package org.textcoherence.analysis.features.classifiers;

import com.google.common.primitives.SignedBytes;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/** A linear function of hashed features, such as words and pairs of words. */
public final class HashedWeights {
  /** A stored weight is a byte, in these steps. */
  private static final float STEP = 1 / 48f;

  private final byte[] weights;

  private HashedWeights(byte[] weights) {
    this.weights = weights;
  }

  /** Returns the function that always says 0. */
  public static HashedWeights even() {
    return new HashedWeights(new byte[1]);
  }

  public static HashedWeights read(BinaryReader in) {
    byte[] weights = in.readBytes();
    if (Integer.bitCount(weights.length) != 1) {
      throw in.malformed("a table has " + weights.length + " weights");
    }
    return new HashedWeights(weights);
  }

  public void write(BinaryWriter out) {
    out.writeBytes(weights);
  }

  /** Returns the feature of two hashes in this order. */
  public static int combine(int first, int second) {
    long mixed = (first * 0x9E3779B97F4A7C15L + second) * 0xBF58476D1CE4E5B9L;
    return (int) (mixed >>> Integer.SIZE);
  }

  public double sum(int[] features) {
    int sum = 0;
    for (int feature : features) {
      sum += weights[feature & (weights.length - 1)];
    }
    return sum * STEP;
  }

  /** Weights in training. Not thread-safe. */
  public static final class Learner {
    private static final int MOST_WEIGHTS = 1 << 19;

    private final float[] weights;
    private final float[] squares;

    /**
     * Goes on from trained weights in small steps, or else makes room for about so many features.
     */
    public Learner(HashedWeights start, long features) {
      boolean trained = start.weights.length > 1;
      weights =
          new float
              [trained
                  ? start.weights.length
                  : Integer.highestOneBit((int) Math.min(MOST_WEIGHTS, 2 * features + 1))];
      squares = new float[weights.length];
      for (int i = 0; trained && i < weights.length; i++) {
        weights[i] = start.weights[i] * STEP;
        squares[i] = LogOdds.EXPERIENCE;
      }
    }

    public double sum(int[] features) {
      double sum = 0;
      for (int feature : features) {
        sum += weights[feature & (weights.length - 1)];
      }
      return sum;
    }

    /** Moves the sum of these features up or down, as hard as it is pushed. */
    public void push(int[] features, double push, double rate) {
      for (int feature : features) {
        int at = feature & (weights.length - 1);
        squares[at] += (float) (push * push);
        weights[at] += (float) (rate * push / Math.sqrt(squares[at] + LogOdds.CAUTION));
      }
    }

    public HashedWeights finish() {
      byte[] rounded = new byte[weights.length];
      for (int i = 0; i < rounded.length; i++) {
        rounded[i] = SignedBytes.saturatedCast(Math.round(weights[i] / STEP));
      }
      return new HashedWeights(rounded);
    }
  }
}
