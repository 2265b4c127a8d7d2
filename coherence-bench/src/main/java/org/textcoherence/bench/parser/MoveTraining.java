package org.textcoherence.bench.parser;

import static org.textcoherence.opennlp.internal.trees.MoveWeights.SLOTS;
import static org.textcoherence.opennlp.internal.trees.State.MOVES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.trees.Beam;
import org.textcoherence.opennlp.internal.trees.MoveFeatures;
import org.textcoherence.opennlp.internal.trees.MoveWeights;
import org.textcoherence.opennlp.internal.trees.State;

/**
 * Trains the weights of the moves: an averaged structured perceptron, which updates where the beam
 * is furthest ahead of the right parse. Wrong moves get a head start, which teaches a margin.
 */
final class MoveTraining {
  private static final int EPOCHS = 10;

  /** Wider than the parser's beam, so that it learns from more wrong parses. */
  private static final int WIDTH = 4;

  /** A little more than the parser's, as the head start spreads the scores. */
  private static final int REACH = 200;

  private static final int MARGIN = 25;
  private static final int UPDATES_TO_ENTER = 20;
  private static final int HIDDEN_PERCENT = 10;
  private static final int STRIDE = MOVES + 1;
  private static final int FREE = -1;
  private static final int WAITING_BITS = 26;

  /** For each slot, the weights of the moves and the check byte of the feature that owns it. */
  private final int[] weights = new int[SLOTS * STRIDE];

  /** The sum of each change times its time, from which the average follows. */
  private final long[] timedChanges = new long[SLOTS * STRIDE];

  /** How often each feature has asked for a slot. Rare ones never get one. */
  private final byte[] waiting = new byte[1 << WAITING_BITS];

  private final Features features = new Features();

  /** The templates that the current lesson must do without. */
  private final boolean[] hidden = new boolean[Features.CAPACITY];

  private final Random random = new Random(1);
  private long time = 1;

  private MoveTraining() {
    for (int slot = 0; slot < SLOTS; slot++) {
      weights[slot * STRIDE + MOVES] = FREE;
    }
  }

  static MoveWeights train(List<Lesson> lessons) {
    MoveTraining training = new MoveTraining();
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      training.epoch(lessons);
    }
    return training.average();
  }

  private void epoch(List<Lesson> lessons) {
    List<Lesson> shuffled = new ArrayList<>(lessons);
    Collections.shuffle(shuffled, random);
    for (Lesson lesson : shuffled) {
      for (int f = 0; f < hidden.length; f++) {
        hidden[f] = random.nextInt(100) < HIDDEN_PERCENT;
      }
      learn(lesson);
      time++;
    }
  }

  private MoveWeights average() {
    int[] table = new int[SLOTS];
    for (int slot = 0; slot < SLOTS; slot++) {
      int row = slot * STRIDE;
      if (weights[row + MOVES] != FREE) {
        table[slot] =
            MoveWeights.entry(
                weights[row + MOVES],
                average(row + State.SHIFT),
                average(row + State.LEFT),
                average(row + State.RIGHT));
      }
    }
    return new MoveWeights(table);
  }

  private int average(int index) {
    long average = Math.round(weights[index] - (double) timedChanges[index] / time);
    return (int) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, average));
  }

  private void learn(Lesson lesson) {
    Beam beam =
        new Beam(
            lesson.words(),
            (state, described, scores) -> {
              score(described, scores);
              for (int move = 0; move < MOVES; move++) {
                scores[move] += MARGIN * lesson.cost(state, move);
              }
            },
            WIDTH,
            REACH,
            new Features());
    int[] scores = new int[MOVES];
    State right = beam.best();
    State worstRight = right;
    State worstWrong = right;
    for (int step = 0; step < 2 * lesson.words().size(); step++) {
      MoveFeatures.describe(right, lesson.words(), features);
      score(features, scores);
      int move = lesson.rightMove(right);
      right = right.after(move, right.score() + scores[move], lesson.words());
      beam.advance();
      if (beam.best().score() - right.score() > worstWrong.score() - worstRight.score()) {
        worstRight = right;
        worstWrong = beam.best();
      }
    }
    update(path(worstRight), path(worstWrong), lesson);
  }

  private static List<State> path(State last) {
    List<State> path = new ArrayList<>();
    for (State state = last; !state.previous().equals(state); state = state.previous()) {
      path.add(state);
    }
    Collections.reverse(path);
    return path;
  }

  private void update(List<State> right, List<State> wrong, Lesson lesson) {

    for (int step = 0; step < right.size(); step++) {
      MoveFeatures.describe(right.get(step).previous(), lesson.words(), features);
      int[] rightFeatures = features.toArray();
      MoveFeatures.describe(wrong.get(step).previous(), lesson.words(), features);
      int rightMove = right.get(step).move();
      int wrongMove = wrong.get(step).move();
      for (int f = 0; f < rightFeatures.length; f++) {
        if (!hidden[f] && (rightMove != wrongMove || rightFeatures[f] != features.get(f))) {
          change(rightFeatures[f], rightMove, 1);
          change(features.get(f), wrongMove, -1);
        }
      }
    }
  }

  private void change(int hash, int move, int change) {
    int row = MoveWeights.slot(hash) * STRIDE;
    if (weights[row + MOVES] == FREE
        && ++waiting[hash >>> (Integer.SIZE - WAITING_BITS)] >= UPDATES_TO_ENTER) {
      weights[row + MOVES] = MoveWeights.check(hash);
    }
    if (weights[row + MOVES] == MoveWeights.check(hash)) {
      weights[row + move] += change;
      timedChanges[row + move] += change * time;
    }
  }

  /** A branch here would be mispredicted all the time. */
  private static int allIfEqual(int owner, int check) {
    return (((owner ^ check) & 0x1FF) - 1) >> 31;
  }

  private void score(Features described, int[] scores) {
    int shift = 0;
    int left = 0;
    int right = 0;
    for (int f = 0; f < described.size(); f++) {
      int hash = described.get(f);
      int row = MoveWeights.slot(hash) * STRIDE;
      int match = hidden[f] ? 0 : allIfEqual(weights[row + MOVES], MoveWeights.check(hash));
      shift += weights[row + State.SHIFT] & match;
      left += weights[row + State.LEFT] & match;
      right += weights[row + State.RIGHT] & match;
    }
    scores[State.SHIFT] = shift;
    scores[State.LEFT] = left;
    scores[State.RIGHT] = right;
  }
}
