package org.textcoherence.opennlp.internal.linear;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A linear classifier of up to 64 classes: the compiled form of an OpenNLP perceptron model.
 *
 * <p>Each feature has a row of 64 one-byte weights, the size of a cache line. Rows are added four
 * classes at a time, in the 16-bit lanes of a {@code long}.
 */
public final class Classifier {
  /** The number of weights in a row. */
  public static final int CLASSES = 64;

  /** The set of all classes. */
  public static final long ANY = -1L;

  private static final int LONGS_PER_ROW = CLASSES / Long.BYTES;
  private static final long LOW_BYTES = 0x00FF00FF00FF00FFL;
  private static final long SIGN_BITS = 0x8080808080808080L;

  private final int[] hashes;
  private final long[] rows;

  /** An open-addressed table: a feature's hash in the high half, its row plus 1 in the low. */
  private final long[] slots;

  private final int shift;

  /** Takes the features' hashes, and {@link #CLASSES} signed weights for each. */
  public Classifier(int[] hashes, byte[] weights) {
    this.hashes = hashes.clone();
    rows = new long[weights.length / Long.BYTES];
    ByteBuffer.wrap(weights).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(rows);
    slots = new long[Integer.highestOneBit(hashes.length + 1) * 4];
    shift = Integer.numberOfLeadingZeros(slots.length - 1);
    for (int row = 0; row < hashes.length; row++) {
      slots[slotOf(hashes[row])] = ((long) hashes[row] << Integer.SIZE) | (row + 1);
    }
  }

  /** Reads what {@link #write} wrote. */
  public static Classifier read(DataInputStream in) throws IOException {
    return new Classifier(Blocks.readInts(in), Blocks.readBytes(in));
  }

  /** Writes the hashes and the weights. */
  public void write(DataOutputStream out) throws IOException {
    ByteBuffer weights = ByteBuffer.allocate(rows.length * Long.BYTES);
    weights.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(rows);
    Blocks.writeInts(out, hashes);
    Blocks.writeBytes(out, weights.array());
  }

  /** Returns the best of the classes whose bits are set in {@code allowed}. */
  public int best(Features features, long allowed) {
    long[] sums = new long[2 * LONGS_PER_ROW];
    for (int f = 0; f < features.size(); f++) {
      int row = (int) slots[slotOf(features.get(f))] - 1;
      if (row >= 0) {
        for (int i = 0; i < LONGS_PER_ROW; i++) {
          // Adding 128 to every weight changes no choice, and lanes cannot borrow.
          long weights = rows[row * LONGS_PER_ROW + i] ^ SIGN_BITS;
          sums[2 * i] += weights & LOW_BYTES;
          sums[2 * i + 1] += (weights >>> Byte.SIZE) & LOW_BYTES;
        }
      }
    }
    int best = 0;
    for (long rest = allowed; rest != 0; rest &= rest - 1) {
      int c = Long.numberOfTrailingZeros(rest);
      int score = (int) (sums[(c >> 3) * 2 + (c & 1)] >>> ((c & 6) * Byte.SIZE)) & 0xFFFF;
      best = Math.max(best, score * CLASSES + (CLASSES - 1 - c));
    }
    return CLASSES - 1 - best % CLASSES;
  }

  private int slotOf(int hash) {
    int slot = hash >>> shift;
    while (slots[slot] != 0 && (int) (slots[slot] >>> Integer.SIZE) != hash) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
