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

  private static final int LONGS_PER_ROW = CLASSES / Long.BYTES;
  private static final long LOW_BYTES = 0x00FF00FF00FF00FFL;
  private static final long SIGN_BITS = 0x8080808080808080L;

  private final int[] hashes;
  private final long[] rows;

  /** An open-addressed table: a row plus 1 in the high half, and the low half of its hash. */
  private final int[] slots;

  private final int shift;

  /** Takes the hashes of up to 65,535 features, and {@link #CLASSES} signed weights for each. */
  public Classifier(int[] hashes, byte[] weights) {
    this.hashes = hashes.clone();
    rows = new long[weights.length / Long.BYTES];
    ByteBuffer.wrap(weights).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(rows);
    slots = new int[Integer.highestOneBit(hashes.length + 1) * 4];
    shift = Integer.numberOfLeadingZeros(slots.length - 1);
    for (int row = 0; row < hashes.length; row++) {
      slots[slotOf(hashes[row])] = ((row + 1) << Short.SIZE) | (hashes[row] & 0xFFFF);
    }
  }

  /** Reads what {@link #write} wrote. */
  public static Classifier read(DataInputStream in) throws IOException {
    return new Classifier(ArrayIo.readInts(in), ArrayIo.readBytes(in));
  }

  /** Writes the hashes and the weights. */
  public void write(DataOutputStream out) throws IOException {
    ByteBuffer weights = ByteBuffer.allocate(rows.length * Long.BYTES);
    weights.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(rows);
    ArrayIo.writeInts(out, hashes);
    ArrayIo.writeBytes(out, weights.array());
  }

  /** Returns the best of the classes whose bits are set in {@code allowed}. */
  public int best(Features features, long allowed) {
    int[] found = features.rows;
    int count = findRows(features, found);
    int best = 0;
    for (int column = 0; column < LONGS_PER_ROW; column++) {
      int wanted = (int) (allowed >>> (column * Long.BYTES)) & 0xFF;
      if (wanted != 0) {
        best = Math.max(best, bestInColumn(column, wanted, found, count));
      }
    }
    return CLASSES - 1 - best % CLASSES;
  }

  /** Writes where the known features' rows start, and returns their number. */
  private int findRows(Features features, int[] found) {
    // These reads miss the cache. In a loop without branches they all wait at the same time.
    for (int f = 0; f < features.size(); f++) {
      found[f] = slots[features.get(f) >>> shift];
    }
    int count = 0;
    for (int f = 0; f < features.size(); f++) {
      int hash = features.get(f);
      int entry = endsSearch(found[f], hash) ? found[f] : slots[slotOf(hash)];
      found[count] = ((entry >>> Short.SIZE) - 1) * LONGS_PER_ROW;
      count += Integer.signum(entry >>> Short.SIZE);
    }
    return count;
  }

  /** Returns the best of eight classes, as a number that sorts by score and then by class. */
  private int bestInColumn(int column, int wanted, int[] found, int count) {
    long even = 0;
    long odd = 0;
    for (int f = 0; f < count; f++) {
      // Adding 128 to every weight changes no choice, and lanes cannot borrow.
      long weights = rows[found[f] + column] ^ SIGN_BITS;
      even += weights & LOW_BYTES;
      odd += (weights >>> Byte.SIZE) & LOW_BYTES;
    }
    int best = 0;
    for (int c = 0; c < Long.BYTES; c++) {
      int score = (int) ((c % 2 == 0 ? even : odd) >>> (c / 2 * Short.SIZE)) & 0xFFFF;
      int ranked = score * CLASSES + CLASSES - 1 - (column * Long.BYTES + c);
      best = Math.max(best, ranked * ((wanted >> c) & 1));
    }
    return best;
  }

  private int slotOf(int hash) {
    int slot = hash >>> shift;
    while (!endsSearch(slots[slot], hash)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private static boolean endsSearch(int entry, int hash) {
    return Math.min(entry >>> Short.SIZE, (entry ^ hash) & 0xFFFF) == 0;
  }
}
