package org.textcoherence.analysis.features.classifiers;

import java.util.Arrays;

/**
 * The inputs of a {@link Network}. Each call takes the next places, so the same calls in the same
 * order always fill the same ones. Only what is not 0 is kept.
 */
@SuppressWarnings("EnumOrdinal") // The order of these enums is part of the stored models' format.
public final class SparseInput {
  int[] places = new int[96];
  float[] values = new float[96];
  int size;
  private int next;

  /** Starts again from the first place. */
  public SparseInput clear() {
    size = 0;
    next = 0;
    return this;
  }

  public SparseInput copy() {
    SparseInput copy = new SparseInput();
    copy.places = places.clone();
    copy.values = values.clone();
    copy.size = size;
    copy.next = next;
    return copy;
  }

  public SparseInput number(double value) {
    set(0, value);
    next++;
    return this;
  }

  /** Adds a count or a weight, of which the first unit says more than the tenth. */
  public SparseInput amount(double value) {
    return number(Math.sqrt(Math.max(0, value) + 0.25) - 0.5);
  }

  public SparseInput flag(boolean holds) {
    return number(holds ? 1 : 0);
  }

  public SparseInput oneOf(int choice, int choices) {
    set(choice, 1);
    return skip(choices);
  }

  /** Adds a constant of an enum that has at most so many. */
  public SparseInput oneOf(Enum<?> choice, int choices) {
    return oneOf(choice.ordinal(), choices);
  }

  /** Adds to one place of a block, which {@link #skip} then ends. */
  public void set(int offset, double value) {
    if (value != 0) {
      if (size == places.length) {
        places = Arrays.copyOf(places, 2 * size);
        values = Arrays.copyOf(values, 2 * size);
      }
      places[size] = next + offset;
      values[size++] = (float) value;
    }
  }

  public SparseInput skip(int width) {
    next += width;
    return this;
  }
}
