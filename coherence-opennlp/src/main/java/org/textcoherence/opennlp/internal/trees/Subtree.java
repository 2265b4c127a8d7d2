package org.textcoherence.opennlp.internal.trees;

/**
 * A word with the dependents that it has so far, as far as features look at them.
 *
 * @param start the index of the phrase's first word
 * @param left the outermost dependent on the left
 * @param marker the outermost preposition or conjunction among the left dependents
 * @param leftKinds the {@link Valency} on the left
 */
record Subtree(
    int head,
    int start,
    int left,
    int marker,
    int leftKinds,
    int right,
    int innerRight,
    int rightKinds) {

  static Subtree of(int head, int none) {
    return new Subtree(head, head, none, none, 0, none, none, 0);
  }

  Subtree withLeft(Subtree dependent, TaggedWords words) {
    int kind = dependent.kind(words);
    int newMarker = (kind & Valency.MARKERS) != 0 ? dependent.head : marker;
    return new Subtree(
        head,
        dependent.start,
        dependent.head,
        newMarker,
        leftKinds | kind,
        right,
        innerRight,
        rightKinds);
  }

  Subtree withRight(Subtree dependent, TaggedWords words) {
    return new Subtree(
        head,
        start,
        left,
        marker,
        leftKinds,
        dependent.head,
        right,
        rightKinds | dependent.kind(words));
  }

  int kind(TaggedWords words) {
    return Valency.ofPhrase(words.kind[head], leftKinds, rightKinds);
  }
}
