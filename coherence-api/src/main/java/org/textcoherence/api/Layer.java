package org.textcoherence.api;

/** A kind of annotation that a parser provides, a document carries and a stage may need. */
public enum Layer {
  /** Sentences and their tokens. Only a bare grid lacks them. */
  WORDS,
  /** Universal parts of speech. */
  TAGS,
  /** Dictionary forms. */
  LEMMAS,
  /** Dependency heads and relations. */
  TREES,
  /** Coreference chains that came with the document, as {@link ChainMark}s. */
  CHAINS
}
