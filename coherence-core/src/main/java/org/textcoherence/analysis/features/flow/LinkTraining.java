package org.textcoherence.analysis.features.flow;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.analysis.features.classifiers.Network;
import org.textcoherence.analysis.features.classifiers.SparseInput;

/**
 * Teaches a network whether a sentence follows on from those before it. It learns two things at
 * once: that a text's steps add up to more than those of a reordering, and that a single true step
 * has log-odds above 0, which makes the steps of different texts comparable.
 */
final class LinkTraining {
  private static final int ROUNDS = 8;
  private static final double RATE = 0.2;
  private static final double SHARE_OF_SINGLE_STEPS = 0.15;

  private static final int LONGEST_LESSON = 14;

  private final Network.Learner learner;
  private final Random random;

  private LinkTraining(Network start, Random random) {
    this.learner = new Network.Learner(start, random);
    this.random = random;
  }

  static Network learn(Network start, List<List<SentenceProfile>> texts, Random random) {
    LinkTraining learning = new LinkTraining(start, random);
    TrainedExtractor.rounds(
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
    double push = unit * LogOdds.error(unit * (sound.total() - worse.total()), true);
    for (int step = 0; step < size; step++) {
      sound.pushes[step] += push;
      worse.pushes[step] -= push;
      if (shuffled && worse.order[step] != (step == 0 ? 0 : worse.order[step - 1] + 1)) {
        int sentence = worse.order[step];
        sound.pushes[sentence] +=
            SHARE_OF_SINGLE_STEPS * LogOdds.error(sound.logOdds[sentence], true);
        worse.pushes[step] += SHARE_OF_SINGLE_STEPS * LogOdds.error(worse.logOdds[step], false);
      }
    }
    worse.teach();
  }

  /** One order of a text, with what the network says of each step and how that should change. */
  private final class Rendering {
    final int[] order;
    final SparseInput[] input;
    final double[] logOdds;
    final double[] pushes;

    Rendering(ProfiledText text, int[] order) {
      this.order = order;
      input = new SparseInput[order.length];
      LinkFeatures.describe(text, order, (own, step) -> input[step] = own.copy());
      logOdds = Arrays.stream(input).mapToDouble(learner.network()::apply).toArray();
      pushes = new double[order.length];
    }

    double total() {
      return Arrays.stream(logOdds).sum();
    }

    void teach() {
      for (int step = 0; step < input.length; step++) {
        learner.push(input[step], pushes[step], RATE);
      }
    }
  }
}
