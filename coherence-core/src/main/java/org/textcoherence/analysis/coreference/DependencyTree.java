package org.textcoherence.analysis.coreference;

import java.util.Arrays;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** A sentence's tree with what the tokens do not hold: dependents, and the extent of phrases. */
final class DependencyTree {
  static final int NONE = -1;

  private final Token[] tokens;
  private final Relation[] relations;
  private final int[] firstChild;
  private final int[] nextSibling;
  private final int[] childRelations;
  private final int[] first;
  private final int[] last;

  DependencyTree(Sentence sentence) {
    int size = sentence.size();
    tokens = new Token[size];
    relations = new Relation[size];
    firstChild = new int[size];
    nextSibling = new int[size];
    childRelations = new int[size];
    first = new int[size];
    last = new int[size];
    Arrays.fill(firstChild, NONE);
    for (int i = 0; i < size; i++) {
      tokens[i] = sentence.token(i);
      relations[i] = Relation.of(tokens[i]);
      first[i] = i;
      last[i] = i;
    }
    for (int i = 0; i < size; i++) {
      if (head(i) > i && relations[i] != Relation.PUNCTUATION) {
        first[head(i)] = Math.min(first[head(i)], first[i]);
      }
    }
    for (int i = size - 1; i >= 0; i--) {
      attach(i, head(i));
    }
  }

  private void attach(int child, int head) {
    if (head == Token.ROOT) {
      return;
    }
    nextSibling[child] = firstChild[head];
    firstChild[head] = child;
    childRelations[head] |= relations[child].bit();
    if (head < child && relations[child] != Relation.PUNCTUATION) {
      last[head] = Math.max(last[head], last[child]);
    }
  }

  int size() {
    return tokens.length;
  }

  Token token(int i) {
    return tokens[i];
  }

  String word(int i) {
    return tokens[i].lowerForm();
  }

  int head(int i) {
    return tokens[i].head();
  }

  Relation relation(int i) {
    return relations[i];
  }

  /** Returns the leftmost dependent, or {@link #NONE}. */
  int firstChild(int i) {
    return firstChild[i];
  }

  /** Returns the next dependent of the same head, or {@link #NONE}. */
  int nextSibling(int i) {
    return nextSibling[i];
  }

  boolean has(int i, Relation dependent) {
    return (childRelations[i] & dependent.bit()) != 0;
  }

  /** Returns the first token of the subtree, leaving out punctuation at its edge. */
  int first(int i) {
    return first[i];
  }

  /** Returns the last token of the subtree, leaving out punctuation at its edge. */
  int last(int i) {
    return last[i];
  }
}
