package org.textcoherence.opennlp.internal.trees;

import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.linear.Shortcuts;

/** A search that keeps the best few states after each move. A parse takes two moves a word. */
public final class Beam {
  private static final int WIDTH = 2;

  /** States that fall this far behind the best hardly ever recover, so easy stretches are cheap. */
  private static final int MARGIN = 150;

  private final TaggedWords words;
  private final MoveScorer scorer;
  private final int margin;
  private final Features features;
  private final int[] moveScores = new int[State.MOVES];
  private State[] states;
  private State[] spare;
  private int size = 1;

  // The best moves out of the current states, best first.
  private final int[] totals;
  private final int[] choices;
  private int candidates;

  /** Starts a search that keeps at most so many states, within {@code margin} of the best. */
  public Beam(TaggedWords words, MoveScorer scorer, int width, int margin, Features features) {
    this.features = features;
    this.words = words;
    this.scorer = scorer;
    this.margin = margin;
    states = new State[width];
    spare = new State[width];
    totals = new int[width];
    choices = new int[width];
    states[0] = new State(words);
  }

  /** Returns the last state of the best parse found. */
  public static State search(
      TaggedWords words, MoveScorer scorer, Shortcuts shortcuts, Features features) {
    Beam beam = new Beam(words, scorer, WIDTH, MARGIN, features);
    for (int step = 0; step < 2 * words.size; step++) {
      if (!beam.takeShortcut(shortcuts)) {
        beam.advance();
      }
    }
    return beam.best();
  }

  /** Returns the state with the highest score. */
  public State best() {
    return states[0];
  }

  /** Makes one more move. */
  public void advance() {
    candidates = 0;
    for (int s = 0; s < size; s++) {
      State state = states[s];
      MoveFeatures.describe(state, words, features);
      scorer.score(state, features, moveScores);
      for (int move = 0; move < State.MOVES; move++) {
        if (state.allows(move, words)) {
          offer(state.score() + moveScores[move], s * State.MOVES + move);
        }
      }
    }
    State[] next = spare;
    size = 0;
    while (size < candidates && totals[0] - totals[size] <= margin) {
      int choice = choices[size];
      next[size] = states[choice / State.MOVES].after(choice % State.MOVES, totals[size], words);
      size++;
    }
    spare = states;
    states = next;
  }

  /** A state without rivals needs no score for a move that is beyond doubt. */
  private boolean takeShortcut(Shortcuts shortcuts) {
    if (size > 1) {
      return false;
    }
    State state = states[0];
    MoveFeatures.describeBriefly(state, words, features);
    int move = shortcuts.find(features);
    if (move == Shortcuts.UNKNOWN || !state.allows(move, words)) {
      return false;
    }
    states[0] = state.after(move, state.score(), words);
    return true;
  }

  private void offer(int total, int choice) {
    if (candidates == totals.length && total <= totals[candidates - 1]) {
      return;
    }
    candidates = Math.min(candidates + 1, totals.length);
    int place = candidates - 1;
    while (place > 0 && totals[place - 1] < total) {
      totals[place] = totals[place - 1];
      choices[place] = choices[place - 1];
      place--;
    }
    totals[place] = total;
    choices[place] = choice;
  }
}
