package org.textcoherence.opennlp.internal.trees;

/**
 * A word with the dependents that it has so far, as far as features look at them. Each move makes
 * one, and long sentences are parsed in pieces, so its indices are shorts.
 *
 * @param start the index of the phrase's first word
 * @param left the outermost dependent on the left
 * @param marker the outermost preposition or conjunction among the left dependents
 * @param leftKinds the {@link Valency} on the left
 */
record Subtree(
    short head,
    short start,
    short left,
    short marker,
    int leftKinds,
    short right,
    short innerRight,
    int rightKinds) {

  static Subtree of(int head, int none) {
    short own = (short) head;
    short absent = (short) none;
    return new Subtree(own, own, absent, absent, 0, absent, absent, 0);
  }

  Subtree withLeft(Subtree dependent, TaggedWords words) {
    int kind = dependent.kind(words);
    short newMarker = (kind & Valency.MARKERS) != 0 ? dependent.head : marker;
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
