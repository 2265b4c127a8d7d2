package org.textcoherence.opennlp.internal.linear;

import java.util.Arrays;

/**
 * A reusable list of hashed features. A feature's position is part of its hash, so a caller always
 * adds the same templates in the same order.
 */
public final class Features {
  /** The most features in a list. */
  public static final int CAPACITY = 64;

  private static final int MIX = 0x9E3779B1;

  private final int[] hashes = new int[CAPACITY];
  private int size;

  /** Where {@link Classifier}, which threads share, notes the row of each feature. */
  final int[] rows = new int[CAPACITY];

  /** Empties the list. */
  public void clear() {
    size = 0;
  }

  /** Adds a feature of one value. */
  public void add(int a) {
    hashes[size] = (a + size * 0x632BE5AB) * MIX;
    size++;
  }

  /** Adds the conjunction of two values. */
  public void add(int a, int b) {
    add(join(a, b));
  }

  /** Adds the conjunction of three values. */
  public void add(int a, int b, int c) {
    add(join(join(a, b), c));
  }

  /** Adds the conjunction of four values. */
  public void add(int a, int b, int c, int d) {
    add(join(join(join(a, b), c), d));
  }

  /** Returns one value that stands for two. */
  public static int join(int a, int b) {
    return a * 0x2C1B3C6D + b;
  }

  /** Returns the number of features. */
  public int size() {
    return size;
  }

  /** Returns the hash at the index. */
  public int get(int index) {
    return hashes[index];
  }

  /** Returns a copy of the hashes. */
  public int[] toArray() {
    return Arrays.copyOf(hashes, size);
  }
}
