package org.textcoherence.lsa;

import java.util.Locale;

/** How a word's count in a passage becomes a cell of the matrix. */
public enum Weighting {
  /** log(1 + count), times one less the word's entropy over the passages as a share of the most. */
  LOG_ENTROPY,
  /** The count, times the logarithm of all passages over those that have the word. */
  TF_IDF,
  /** The count as it is. */
  COUNT;

  double ofCount(int count) {
    return this == LOG_ENTROPY ? StrictMath.log1p(count) : count;
  }

  /** Returns the name in lower case with a hyphen, such as {@code log-entropy}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
