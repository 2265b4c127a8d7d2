package org.textcoherence.opennlp.internal.trees;

import static org.textcoherence.opennlp.internal.linear.Features.join;

import org.textcoherence.opennlp.internal.linear.Features;

/**
 * The features of a state. As usual, s0, s1 and s2 are the words on the stack from its top, and b0,
 * b1 and b2 the words that are left.
 */
public final class MoveFeatures {
  private MoveFeatures() {}

  /** Fills in the features of the state. */
  public static void describe(State state, TaggedWords w, Features f) {
    Subtree top = state.top;
    Subtree second = state.below.top;
    f.clear();
    describePhrase(top, w, f);
    describePhrase(second, w, f);
    describeFront(state.front, w, f);
    describePair(top, state.front, w, f);
    describePair(second, top, w, f);
    describeSurroundings(state, w, f);
  }

  /** Fills in the contexts that may settle the next move without the weights. */
  public static void describeBriefly(State state, TaggedWords w, Features f) {
    int b0 = state.front();
    int s0 = state.top();
    int top = join(w.wordOrTag[s0], state.top.kind(w));
    int front = join(w.wordOrTag[b0], state.front.leftKinds());
    f.clear();
    f.add(top, front);
    f.add(top, front, w.tag[state.below.top()]);
    f.add(top, front, w.tag[b0 + 1]);
  }

  private static void describePhrase(Subtree p, TaggedWords w, Features f) {
    int head = p.head();
    int tag = w.tag[head];
    f.add(w.word[head], tag);
    f.add(w.tagSet[head]);
    f.add(tag, p.leftKinds());
    f.add(w.word[head], p.rightKinds());
    f.add(tag, w.wordOrTag[p.right()], w.tag[p.innerRight()]);
  }

  private static void describeFront(Subtree p, TaggedWords w, Features f) {
    int b0 = p.head();
    int tag = w.tag[b0];
    f.add(w.word[b0], tag);
    f.add(w.tagSet[b0]);
    f.add(tag, p.leftKinds());
    f.add(w.word[b0 + 1], tag);
    f.add(tag, w.tag[b0 + 1], w.tag[b0 + 2]);
  }

  /** Describes two neighbouring phrases, of which one may come to depend on the other. */
  private static void describePair(Subtree left, Subtree right, TaggedWords w, Features f) {
    int a = left.head();
    int b = right.head();
    int tags = join(w.tag[a], w.tag[b]);
    int parts = join(w.part[a], w.part[b]);
    int marker = w.word[right.marker()];
    f.add(w.tag[a], w.word[b]);
    f.add(w.cluster[a], w.cluster[b]);
    f.add(w.cluster[a], w.part[b], right.kind(w));
    f.add(w.part[a], left.kind(w), w.cluster[b]);
    f.add(w.broadCluster[a], w.broadCluster[b]);
    f.add(tags, w.distance(a, b));
    f.add(parts, Math.min(3, w.marksBefore[b] - w.marksBefore[a]), right.kind(w));
    f.add(tags, w.wordOrTag[right.left()]);
    f.add(tags, w.wordOrTag[left.left()]);
    f.add(parts, left.leftKinds(), right.leftKinds());
    f.add(parts, left.rightKinds(), right.kind(w));
    f.add(w.word[a], marker, w.part[b]);
    f.add(w.part[a], marker, w.cluster[b]);
    f.add(parts, marker, w.word[left.marker()]);
    f.add(parts, w.wordOrTag[w.before(right.start())], w.wordOrTag[right.start()]);
  }

  private static void describeSurroundings(State state, TaggedWords w, Features f) {
    Subtree top = state.top;
    Subtree second = state.below.top;
    int s0 = top.head();
    int s1 = second.head();
    int s2 = state.below.below.top.head();
    int b0 = state.front.head();
    int tags = join(w.tag[s0], w.tag[b0]);
    int stackTags = join(w.tag[s1], w.tag[s0]);
    f.add(tags, w.tag[s1]);
    f.add(tags, w.wordOrTag[b0 + 1]);
    f.add(stackTags, w.wordOrTag[s2]);
    f.add(stackTags, w.word[b0]);
    f.add(w.word[s0], w.tag[b0], w.tag[b0 + 1]);
    f.add(w.part[s1], w.part[s0], w.wordOrTag[b0], w.part[b0 + 1]);
    f.add(w.part[s0], w.wordOrTag[b0], w.verbAhead[b0]);
    f.add(w.tag[s1], top.kind(w), w.verbAhead[b0]);
    f.add(w.part[s1], second.leftKinds(), top.kind(w), w.wordOrTag[b0]);
    f.add(w.cluster[s1], w.wordOrTag[b0]);
    f.add(w.broadCluster[s0], w.wordOrTag[b0], w.broadCluster[b0 + 1]);
    f.add(stackTags, w.wordOrTag[top.right()]);
    f.add(w.wordOrTag[s2], w.wordOrTag[s1], top.kind(w), state.front.kind(w));
  }
}
