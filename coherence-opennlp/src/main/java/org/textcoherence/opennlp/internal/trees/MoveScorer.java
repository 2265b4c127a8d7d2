package org.textcoherence.opennlp.internal.trees;

import org.textcoherence.opennlp.internal.linear.Features;

/** Rates the moves from a state: a trained model does, and so does one in training. */
@FunctionalInterface
public interface MoveScorer {
  /** Writes the score of each of the {@link State#MOVES} moves. */
  void score(State state, Features features, int[] scores);
}
