package org.textcoherence.api;

/**
 * A mention that came with its sentence, as {@code Entity=} gives one in CoNLL-U. It travels with
 * the sentence when a document is reordered.
 *
 * @param chain the id shared by all mentions of one entity in the document
 * @param start the index of the first token
 * @param end the index after the last token
 * @param head the index of the token whose role is the mention's role
 */
public record ChainMark(String chain, int start, int end, int head) {
  /** Checks that the head is inside the range. */
  public ChainMark {
    Mention.checkRange(start, end, head);
  }
}
