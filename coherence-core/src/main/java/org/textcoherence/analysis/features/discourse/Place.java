package org.textcoherence.analysis.features.discourse;

/** Where a sentence stands in its text. */
enum Place {
  TITLE,
  FIRST,
  SECOND,
  LATER
}
