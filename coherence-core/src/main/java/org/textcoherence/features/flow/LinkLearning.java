package org.textcoherence.features.flow;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.textcoherence.features.learning.Cues;
import org.textcoherence.features.learning.LearningExtractor;
import org.textcoherence.features.learning.Network;
import org.textcoherence.features.learning.Odds;

/**
 * Teaches a network whether a sentence follows on from those before it. It learns two things at
 * once: that a text's steps add up to more than those of a reordering, and that a single true step
 * has log-odds above 0, which makes the steps of different texts comparable.
 */
final class LinkLearning {
  private static final int ROUNDS = 8;
  private static final double RATE = 0.2;
  private static final double SHARE_OF_SINGLE_STEPS = 0.15;

  private static final int LONGEST_LESSON = 14;

  private final Network.Learner learner;
  private final Random random;

  private LinkLearning(Random random) {
    this.learner = new Network.Learner(FlowCues.INPUTS, random);
    this.random = random;
  }

  static Network learn(List<List<SentenceProfile>> texts, Random random) {
    LinkLearning learning = new LinkLearning(random);
    LearningExtractor.rounds(
        ROUNDS, texts.size(), random, index -> learning.learn(texts.get(index)));
    return learning.learner.network();
  }

  private void learn(List<SentenceProfile> whole) {
    ProfiledText text = ProfiledText.drawnFrom(whole, LONGEST_LESSON, random);
    int size = text.profiles.size();
    int[] given = IntStream.range(0, size).toArray();
    Rendering sound = new Rendering(text, given);
    for (int lesson = 0; lesson < 3; lesson++) {
      int[] order = given.clone();
      if (lesson == 0) {
        Collections.shuffle(Ints.asList(order), random);
      } else {
        int from = random.nextInt(size - 1);
        int to = lesson == 1 ? from + 1 : from + 1 + random.nextInt(size - 1 - from);
        Ints.rotate(order, random.nextBoolean() ? 1 : -1, from, to + 1);
      }
      contrast(sound, new Rendering(text, order), lesson == 0);
    }
    sound.teach();
  }

  private void contrast(Rendering sound, Rendering worse, boolean shuffled) {
    int size = sound.order.length;
    double unit = shuffled ? 1.5 / Math.sqrt(size) : 1;
    double push = unit * Odds.error(unit * (sound.total() - worse.total()), true);
    for (int step = 0; step < size; step++) {
      sound.pushes[step] += push;
      worse.pushes[step] -= push;
      if (shuffled && worse.order[step] != (step == 0 ? 0 : worse.order[step - 1] + 1)) {
        int sentence = worse.order[step];
        sound.pushes[sentence] += SHARE_OF_SINGLE_STEPS * Odds.error(sound.logOdds[sentence], true);
        worse.pushes[step] += SHARE_OF_SINGLE_STEPS * Odds.error(worse.logOdds[step], false);
      }
    }
    worse.teach();
  }

  /** One order of a text, with what the network says of each step and how that should change. */
  private final class Rendering {
    final int[] order;
    final Cues[] cues;
    final double[] logOdds;
    final double[] pushes;

    Rendering(ProfiledText text, int[] order) {
      this.order = order;
      cues = new Cues[order.length];
      FlowCues.describe(text, order, (own, step) -> cues[step] = own);
      logOdds = Arrays.stream(cues).mapToDouble(learner.network()::apply).toArray();
      pushes = new double[order.length];
    }

    double total() {
      return Arrays.stream(logOdds).sum();
    }

    void teach() {
      for (int step = 0; step < cues.length; step++) {
        learner.push(cues[step], pushes[step], RATE);
      }
    }
  }
}
