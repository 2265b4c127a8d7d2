package org.textcoherence.api;

/** The universal part-of-speech tags of Universal Dependencies v2. */
public enum PartOfSpeech {
  ADJ,
  ADP,
  ADV,
  AUX,
  CCONJ,
  DET,
  INTJ,
  NOUN,
  NUM,
  PART,
  PRON,
  PROPN,
  PUNCT,
  SCONJ,
  SYM,
  VERB,
  /** Anything else, and the tag of a token that was not tagged. */
  X;

  /** Returns whether this is a common or a proper noun. */
  public boolean isNoun() {
    return this == NOUN || this == PROPN;
  }
}
