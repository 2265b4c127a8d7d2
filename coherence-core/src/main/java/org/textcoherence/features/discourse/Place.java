package org.textcoherence.features.discourse;

/** Where a sentence stands in its text. */
enum Place {
  TITLE,
  FIRST,
  SECOND,
  LATER
}
