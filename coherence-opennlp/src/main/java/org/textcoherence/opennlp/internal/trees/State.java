package org.textcoherence.opennlp.internal.trees;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Token;

/**
 * A point in an arc-hybrid parse: a stack of phrases, and the phrase at the front of the words that
 * are left. The root comes after the last word. States are immutable and share their history.
 */
public final class State {
  /** Pushes the front onto the stack. */
  public static final int SHIFT = 0;

  /** Pops the top, as a dependent of the front. */
  public static final int LEFT = 1;

  /** Pops the top, as a dependent of the phrase below it. */
  public static final int RIGHT = 2;

  /** The number of kinds of move. */
  public static final int MOVES = 3;

  final Subtree top;
  final Subtree front;

  /** The state whose top is the next phrase on the stack; the first state is below itself. */
  final State below;

  private final int depth;
  private final int score;
  private final int move;
  private final @Nullable State previous;

  /** Creates the state before the first move. */
  public State(TaggedWords words) {
    top = words.leaf[words.none];
    front = words.leaf[0];
    below = this;
    depth = 0;
    score = 0;
    move = SHIFT;
    previous = null;
  }

  private State(State previous, int move, int score, Subtree top, Subtree front, State below) {
    this.top = top;
    this.front = front;
    this.below = below;
    this.depth = previous.depth + (move == SHIFT ? 1 : -1);
    this.score = score;
    this.move = move;
    this.previous = previous;
  }

  /** Returns whether the move still leads to a tree with one root. */
  public boolean allows(int move, TaggedWords words) {
    boolean atRoot = front.head() == words.size;
    return switch (move) {
      case SHIFT -> !atRoot;
      case LEFT -> atRoot ? depth == 1 : depth > 0;
      default -> depth > 1;
    };
  }

  /** Returns the state after the move, which has the given total score. */
  public State after(int move, int total, TaggedWords words) {
    return switch (move) {
      case SHIFT -> new State(this, move, total, front, words.leaf[front() + 1], this);
      case LEFT -> new State(this, move, total, below.top, front.withLeft(top, words), below.below);
      default -> new State(this, move, total, below.top.withRight(top, words), front, below.below);
    };
  }

  /** Returns the index of each word's head, after the last move. */
  public int[] heads(TaggedWords words) {
    int[] heads = new int[words.size];
    Arrays.fill(heads, Token.ROOT);
    for (State state = this; state.previous != null; state = state.previous) {
      int head = state.move == LEFT ? state.front() : state.top();
      if (state.move != SHIFT && head < words.size) {
        heads[state.previous.top()] = head;
      }
    }
    return heads;
  }

  /** Returns the word on top of the stack, or an index past the root if there is none. */
  public int top() {
    return top.head();
  }

  /** Returns the first word that is not yet shifted. */
  public int front() {
    return front.head();
  }

  /** Returns a state whose stack is this one's without its top. */
  public State below() {
    return below;
  }

  /** Returns the sum of the scores of the moves so far. */
  public int score() {
    return score;
  }

  /** Returns the move that led here. */
  public int move() {
    return move;
  }

  /** Returns the state before that move; the first state returns itself. */
  public State previous() {
    return previous == null ? this : previous;
  }
}
