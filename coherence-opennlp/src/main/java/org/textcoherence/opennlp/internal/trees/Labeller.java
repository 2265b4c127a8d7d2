package org.textcoherence.opennlp.internal.trees;

import static org.textcoherence.opennlp.internal.linear.Features.join;

import java.util.Arrays;
import java.util.List;
import org.textcoherence.api.Token;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.linear.Shortcuts;

/** Names the relations of a finished tree, from left to right. */
public final class Labeller {
  /** The relations. The first is the root's alone. */
  public static final List<String> RELATIONS =
      List.of(
          """
          root dep punct case det det:predet nsubj nsubj:pass nsubj:outer csubj csubj:pass obj iobj \
          obl obl:agent obl:unmarked nmod nmod:poss nmod:unmarked nmod:desc amod advmod nummod \
          compound compound:prt flat fixed appos conj cc cc:preconj mark aux aux:pass cop advcl \
          advcl:relcl acl acl:relcl xcomp ccomp parataxis discourse expl list vocative goeswith \
          reparandum orphan dislocated"""
              .split(" "));

  private static final long ALL_BUT_ROOT = (1L << RELATIONS.size()) - 2;

  private final TaggedWords w;
  private final int[] heads;
  private final Subtree[] phrases;

  /** For each word, its last auxiliary, and the next dependent of its head. */
  private final int[] auxiliary;

  private final int[] nextSibling;

  /** Prepares to describe the arcs of a projective tree. */
  public Labeller(TaggedWords words, int[] heads) {
    this.w = words;
    this.heads = heads;
    phrases = new Subtree[words.size];
    auxiliary = new int[words.size];
    nextSibling = new int[words.size];
    Arrays.fill(auxiliary, words.none);
    int[] firstChild = auxiliary.clone();
    for (int i = words.size - 1; i >= 0; i--) {
      int head = heads[i];
      if (head != Token.ROOT) {
        nextSibling[i] = firstChild[head];
        firstChild[head] = i;
        if (words.kind[i] == Valency.AUXILIARY && auxiliary[head] == words.none) {
          auxiliary[head] = i;
        }
      }
    }
    for (int i = 0; i < words.size; i++) {
      if (heads[i] == Token.ROOT) {
        build(i, firstChild);
      }
    }
  }

  /** Returns the relation of each word to its head. */
  public static String[] label(
      TaggedWords words,
      int[] heads,
      Classifier classifier,
      Shortcuts shortcuts,
      Features features) {
    Labeller labeller = new Labeller(words, heads);
    int[] chosen = new int[heads.length];
    String[] relations = new String[heads.length];
    for (int i = 0; i < heads.length; i++) {
      if (labeller.isDoubtful(i)) {
        labeller.describeBriefly(i, features);
        chosen[i] = shortcuts.find(features);
        if (chosen[i] == Shortcuts.UNKNOWN) {
          labeller.describe(i, chosen, features);
          chosen[i] = classifier.best(features, ALL_BUT_ROOT);
        }
      } else {
        chosen[i] = heads[i] == Token.ROOT ? 0 : 2;
      }
      relations[i] = RELATIONS.get(chosen[i]);
    }
    return relations;
  }

  /** Returns whether the word needs the classifier: it is neither the root nor punctuation. */
  public boolean isDoubtful(int i) {
    return heads[i] != Token.ROOT && w.kind[i] != Valency.PUNCTUATION;
  }

  /** Fills in the contexts that may settle the arc to word {@code i} without the classifier. */
  public void describeBriefly(int i, Features f) {
    int h = heads[i];
    int side = i < h ? 0 : 1;
    int arc = join(join(w.tag[i], side), join(phrases[i].kind(w), w.tag[h]));
    int marker = w.word[phrases[i].marker()];
    f.clear();
    f.add(arc, marker, w.wordOrTag[i]);
    f.add(arc, marker, phrases[i].leftKinds(), w.distance(Math.min(i, h), Math.max(i, h)));
    f.add(
        arc,
        marker,
        side == 0 ? phrases[h].leftKinds() : phrases[h].rightKinds(),
        w.word[auxiliary[h]]);
    f.add(w.word[i], side, w.tag[i], w.part[h]);
  }

  /** Fills in the features of the arc to word {@code i}, reading only the relations before it. */
  public void describe(int i, int[] relations, Features f) {
    int h = heads[i];
    int side = i < h ? 0 : 1;
    int tag = join(w.tag[i], side);
    int kind = join(phrases[i].kind(w), side);
    int sibling = i - 1;
    while (sibling >= 0 && (heads[sibling] != h || !isDoubtful(sibling))) {
      sibling--;
    }
    f.clear();
    describeDependent(i, side, f);
    f.add(tag, w.tag[h]);
    f.add(tag, w.word[h]);
    f.add(w.word[i], side, w.tag[h]);
    f.add(w.word[i], w.word[h]);
    f.add(kind, w.cluster[h]);
    f.add(kind, w.part[i], w.word[h]);
    f.add(kind, w.part[h], phrases[h].leftKinds());
    f.add(kind, w.part[h], phrases[h].rightKinds());
    f.add(kind, w.tag[h], w.word[auxiliary[h]]);
    f.add(tag, w.part[h], w.distance(Math.min(i, h), Math.max(i, h)));
    f.add(tag, w.part[h], sibling < 0 ? -1 : relations[sibling]);
    int next = nextSibling[i];
    f.add(tag, w.part[h], next == w.none ? -1 : join(phrases[next].kind(w), next < h ? 0 : 1));
    f.add(kind, h < i ? relations[h] : -1, w.part[i], w.part[h]);
    f.add(w.word[phrases[i].marker()], w.tag[h], w.part[i]);
    f.add(w.word[phrases[i].marker()], w.word[h], side);
    f.add(w.broadCluster[i], w.broadCluster[h], side);
    f.add(w.source.shape(i), w.source.shape(h), kind);
  }

  private void describeDependent(int i, int side, Features f) {
    Subtree p = phrases[i];
    int tag = join(w.tag[i], side);
    f.add(tag);
    f.add(w.word[i], side);
    f.add(w.cluster[i], side);
    f.add(w.tagSet[i], side);
    f.add(w.part[i], side, p.leftKinds());
    f.add(w.part[i], side, p.rightKinds());
    f.add(tag, w.wordOrTag[p.left()]);
    f.add(tag, w.wordOrTag[p.right()]);
    f.add(w.word[p.marker()], w.cluster[i]);
    f.add(w.part[i], w.wordOrTag[w.before(p.start())], w.wordOrTag[p.start()]);
    f.add(tag, w.wordOrTag[i + 1]);
  }

  private Subtree build(int head, int[] firstChild) {
    Subtree phrase = withDependents(w.leaf[head], firstChild[head], firstChild);
    phrases[head] = phrase;
    return phrase;
  }

  /** Adds the child and its later siblings, from the inside out as the parser did. */
  private Subtree withDependents(Subtree phrase, int child, int[] firstChild) {
    if (child == w.none) {
      return phrase;
    }
    Subtree dependent = build(child, firstChild);
    return child < phrase.head()
        ? withDependents(phrase, nextSibling[child], firstChild).withLeft(dependent, w)
        : withDependents(phrase.withRight(dependent, w), nextSibling[child], firstChild);
  }
}
