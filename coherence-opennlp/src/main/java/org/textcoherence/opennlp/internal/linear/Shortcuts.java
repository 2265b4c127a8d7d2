package org.textcoherence.opennlp.internal.linear;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * An early exit for easy choices: the contexts in which a model nearly always chooses the same,
 * with that choice. A context is one hashed feature, so it costs one read where the model has
 * dozens.
 */
public final class Shortcuts {
  /** What {@link #find} says if the model must choose. */
  public static final int UNKNOWN = -1;

  private static final int SLOT_BITS = 15;

  /** The size of the table. */
  public static final int SLOTS = 1 << SLOT_BITS;

  /** Knows no context. */
  public static final Shortcuts NONE = new Shortcuts(new int[SLOTS]);

  private final int[] table;

  /** Takes {@link #SLOTS} entries, each 0 or made by {@link #entry}. */
  public Shortcuts(int[] table) {
    this.table = table.clone();
  }

  /** Returns the context's place in the table. */
  public static int slot(int hash) {
    return hash >>> (Integer.SIZE - SLOT_BITS);
  }

  /** Packs the bits of the hash that its slot lacks, and a choice from 0 to 254. */
  public static int entry(int hash, int choice) {
    return hash << Byte.SIZE | (choice + 1);
  }

  /** Returns the choice in the first context that is known, or {@link #UNKNOWN}. */
  public int find(Features contexts) {
    for (int f = 0; f < contexts.size(); f++) {
      int hash = contexts.get(f);
      int entry = table[slot(hash)];
      if (entry != 0 && (entry & ~0xFF) == hash << Byte.SIZE) {
        return (entry & 0xFF) - 1;
      }
    }
    return UNKNOWN;
  }

  /** Reads what {@link #write} wrote. */
  public static Shortcuts read(DataInputStream in) throws IOException {
    return new Shortcuts(ArrayIo.readInts(in));
  }

  /** Writes the table. */
  public void write(DataOutputStream out) throws IOException {
    ArrayIo.writeInts(out, table);
  }
}
