package org.textcoherence.opennlp.internal.trees;

/**
 * A word with the dependents that it has so far, as far as features look at them.
 *
 * @param start the index of the phrase's first word
 * @param left the outermost dependent on the left
 * @param innerLeft the one that was outermost before it
 * @param marker the outermost preposition or conjunction among the left dependents
 * @param leftKinds the {@link Kinds} of the left dependents
 * @param rightMarker the marker of the outermost right dependent
 */
record Subtree(
    int head,
    int start,
    int left,
    int innerLeft,
    int marker,
    int leftKinds,
    int right,
    int innerRight,
    int rightMarker,
    int rightKinds) {

  static Subtree of(int head, TaggedWords words) {
    int none = words.none;
    return new Subtree(head, head, none, none, none, 0, none, none, none, 0);
  }

  Subtree withLeft(Subtree dependent, TaggedWords words) {
    int kind = dependent.kind(words);
    int newMarker = (kind & Kinds.MARKERS) != 0 ? dependent.head : marker;
    return new Subtree(
        head,
        dependent.start,
        dependent.head,
        left,
        newMarker,
        leftKinds | kind,
        right,
        innerRight,
        rightMarker,
        rightKinds);
  }

  Subtree withRight(Subtree dependent, TaggedWords words) {
    return new Subtree(
        head,
        start,
        left,
        innerLeft,
        marker,
        leftKinds,
        dependent.head,
        right,
        dependent.marker,
        rightKinds | dependent.kind(words));
  }

  int kind(TaggedWords words) {
    return Kinds.ofPhrase(words.kind[head], leftKinds, rightKinds);
  }
}
