package org.textcoherence.analysis.features.discourse;

/** How a mention is worded, which tells whether the reader is expected to know its entity. */
public enum MentionForm {
  PRONOUN,
  FULL_NAME,
  SHORT_NAME,
  DEFINITE,
  DEMONSTRATIVE,
  POSSESSED,
  INDEFINITE,
  OTHER_ONE,
  COUNTED,
  BARE,
  MODIFIER,
  NONE
}
