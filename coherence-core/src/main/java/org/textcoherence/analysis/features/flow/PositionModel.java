package org.textcoherence.analysis.features.flow;

import java.util.List;
import java.util.Random;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.HashedWeights;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** How late in a text a sentence tends to stand, by its words alone. */
record PositionModel(HashedWeights weights) {
  private static final int ROUNDS = 3;
  private static final double RATE = 0.25;
  private static final int REACH = 12;
  private static final int OPENING_WORDS = 3;

  /** Spreads the weights over the range that a stored one has. */
  private static final double SCALE = 0.6;

  /** Learns which of two sentences of one text comes first, so that its subject cancels. */
  PositionModel learn(List<List<SentenceProfile>> texts, Random random) {
    HashedWeights.Learner learner =
        new HashedWeights.Learner(
            weights,
            texts.stream().flatMap(List::stream).mapToLong(each -> each.wording.length).sum());
    TrainedExtractor.rounds(
        ROUNDS, texts.size(), random, index -> learn(texts.get(index), learner));
    return new PositionModel(learner.finish());
  }

  private static void learn(List<SentenceProfile> text, HashedWeights.Learner learner) {
    double[] late =
        text.stream().mapToDouble(each -> learner.sum(each.wording) * unit(each)).toArray();
    double[] pushes = new double[late.length];
    for (int later = 1; later < late.length; later++) {
      for (int earlier = Math.max(0, later - REACH); earlier < later; earlier++) {
        double error = LogOdds.error(late[later] - late[earlier], true);
        pushes[later] += error;
        pushes[earlier] -= error;
      }
    }
    for (int i = 0; i < late.length; i++) {
      learner.push(text.get(i).wording, pushes[i] * 3 / Math.min(REACH, late.length), RATE);
    }
  }

  /** The difference between two sentences is the log-odds that the first is the later. */
  double of(SentenceProfile sentence) {
    return weights.sum(sentence.wording) * unit(sentence);
  }

  private static double unit(SentenceProfile sentence) {
    return SCALE * 2 / Math.sqrt(sentence.wording.length);
  }

  /** Returns the words, each two in a row, the opening and the length. */
  static int[] features(Sentence sentence) {
    int size = sentence.size();
    int[] features = new int[2 * size + Math.min(size, OPENING_WORDS) + 1];
    int opening = 0;
    int last = 0;
    for (int i = 0; i < size; i++) {
      Token token = sentence.token(i);
      int word =
          Character.isDigit(token.form().charAt(0))
              ? token.form().length()
              : token.lowerForm().hashCode();
      features[2 * i] = HashedWeights.combine(-1, word);
      features[2 * i + 1] = HashedWeights.combine(last, word);
      if (i < OPENING_WORDS) {
        opening = HashedWeights.combine(opening + 1, word);
        features[2 * size + i] = opening;
      }
      last = word;
    }
    features[features.length - 1] = HashedWeights.combine(-2, size / 5);
    return features;
  }
}
