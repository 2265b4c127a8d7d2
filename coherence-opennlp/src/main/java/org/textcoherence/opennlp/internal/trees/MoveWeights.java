package org.textcoherence.opennlp.internal.trees;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.textcoherence.opennlp.internal.linear.ArrayIo;
import org.textcoherence.opennlp.internal.linear.Features;

/**
 * The trained weights of the moves. A feature costs one read and no branch: its hash picks an
 * {@code int} that holds a byte for each move, and a check byte that says whose weights they are.
 */
public final class MoveWeights implements MoveScorer {
  private static final int SLOT_BITS = 18;

  /** The size of the table. */
  public static final int SLOTS = 1 << SLOT_BITS;

  private final int[] table;

  /** Takes {@link #SLOTS} entries made by {@link #entry}. */
  public MoveWeights(int[] table) {
    this.table = table.clone();
  }

  /** Returns the feature's place in the table. */
  public static int slot(int hash) {
    return hash >>> (Integer.SIZE - SLOT_BITS);
  }

  /** Returns the byte that tells features with one slot apart. */
  public static int check(int hash) {
    return (hash >>> (Integer.SIZE - SLOT_BITS - Byte.SIZE)) & 0xFF;
  }

  /** Packs a check byte and three weights from -128 to 127. */
  public static int entry(int check, int shift, int left, int right) {
    return shift << 24 | (left & 0xFF) << 16 | (right & 0xFF) << 8 | check;
  }

  @Override
  public void score(State state, Features features, int[] scores) {
    int shift = 0;
    int left = 0;
    int right = 0;
    for (int f = 0; f < features.size(); f++) {
      int hash = features.get(f);
      int entry = table[slot(hash)];
      int allIfMatch = (((entry & 0xFF) ^ check(hash)) - 1) >> 31;
      entry &= allIfMatch;
      shift += entry >> 24;
      left += (byte) (entry >> 16);
      right += (byte) (entry >> 8);
    }
    scores[State.SHIFT] = shift;
    scores[State.LEFT] = left;
    scores[State.RIGHT] = right;
  }

  /** Reads what {@link #write} wrote. */
  public static MoveWeights read(DataInputStream in) throws IOException {
    return new MoveWeights(ArrayIo.readInts(in));
  }

  /** Writes the table. */
  public void write(DataOutputStream out) throws IOException {
    ArrayIo.writeInts(out, table);
  }
}
