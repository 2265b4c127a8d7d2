package org.textcoherence.bench.parser;

import static org.textcoherence.opennlp.internal.trees.State.LEFT;
import static org.textcoherence.opennlp.internal.trees.State.RIGHT;
import static org.textcoherence.opennlp.internal.trees.State.SHIFT;

import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;
import org.textcoherence.opennlp.internal.trees.State;
import org.textcoherence.opennlp.internal.trees.TaggedWords;
import org.textcoherence.opennlp.internal.words.Tag;

/** What the parser sees of a sentence, and the tree that it should find. */
record Lesson(TaggedWords words, GoldTree tree) {

  /** Returns the next move towards the tree, from a state that has made no mistake. */
  int rightMove(State state) {
    if (cost(state, RIGHT) == 0 && state.allows(RIGHT, words)) {
      return RIGHT;
    }
    return cost(state, LEFT) == 0 && state.allows(LEFT, words) ? LEFT : SHIFT;
  }

  /** Returns the worth of the arcs that the move would put out of reach. */
  int cost(State state, int move) {
    int size = words.size();
    int top = state.top();
    int front = state.front();
    if (top >= size || (move == SHIFT && front == size)) {
      return 0;
    }
    int cost = 0;
    if (move == SHIFT) {
      for (State stack = state; stack.top() < size; stack = stack.below()) {
        cost += head(stack.top()) == front ? worth(stack.top()) : 0;
        cost += head(front) == stack.top() && stack.top() != top ? worth(front) : 0;
      }
      return cost;
    }
    for (int later = front; later < size; later++) {
      cost += head(later) == top ? worth(later) : 0;
    }
    int second = state.below().top();
    boolean reachable = head(top) == second || head(top) >= front;
    return cost + (reachable && head(top) != (move == LEFT ? front : second) ? worth(top) : 0);
  }

  private int head(int word) {
    return tree.heads()[word] == Token.ROOT ? words.size() : tree.heads()[word];
  }

  /** Roles are read from the arcs to nouns, and nothing is read from those to punctuation. */
  private int worth(int word) {
    PartOfSpeech part = Tag.at(tree.tags()[word]).partOfSpeech();
    if (part == PartOfSpeech.PUNCT) {
      return 1;
    }
    return part.isNoun() ? 3 : 2;
  }
}
