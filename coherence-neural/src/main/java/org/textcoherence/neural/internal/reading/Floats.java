package org.textcoherence.neural.internal.reading;

/** A vector that does not change. */
public final class Floats {
  private final float[] values;

  /** Takes the array, which nobody may change afterwards. */
  public Floats(float... values) {
    this.values = values;
  }

  /** Returns the number of elements. */
  public int size() {
    return values.length;
  }

  /** Returns one element. */
  public float get(int index) {
    return values[index];
  }

  /** Returns a copy of the elements. */
  public float[] toArray() {
    return values.clone();
  }
}
