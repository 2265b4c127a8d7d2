package org.textcoherence.analysis.features.discourse;

/** When a mention's entity was last mentioned. A title introduces nothing. */
enum Givenness {
  TITLE,
  /** Never, and this is the first sentence. */
  OPENING,
  NEW,
  SAME_SENTENCE,
  PREVIOUS,
  TWO_BACK,
  OLDER;

  boolean isFirst() {
    return this == OPENING || this == NEW;
  }
}
