package org.textcoherence.features;

/** Where a sentence stands in its text. */
public enum Place {
  FIRST,
  SECOND,
  LATER;

  public static Place of(int sentence) {
    return sentence == 0 ? FIRST : sentence == 1 ? SECOND : LATER;
  }
}
