package org.textcoherence.analysis.features.health;

import java.util.List;
import java.util.Random;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.HashedWeights;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.embedding.SentenceEmbedding;

/** How usual it is for each word of a sentence to follow the one before it. */
record BigramModel(HashedWeights weights) {
  private static final int ROUNDS = 2;
  private static final double RATE = 0.2;
  private static final int ENDING = 2;
  private static final int VIEWS = 2;

  /** Learns to tell two neighbours from any two words of the same sentence. */
  BigramModel learn(List<List<int[]>> texts, Random random) {
    HashedWeights.Learner learner =
        new HashedWeights.Learner(
            weights, texts.stream().flatMap(List::stream).mapToLong(words -> words.length).sum());
    TrainedExtractor.rounds(
        ROUNDS,
        texts.size(),
        random,
        index -> texts.get(index).forEach(words -> learn(words, learner, random)));
    return new BigramModel(learner.finish());
  }

  private static void learn(int[] words, HashedWeights.Learner learner, Random random) {
    int size = words.length / VIEWS;
    for (int i = 1; i < size; i++) {
      for (int next : new int[] {i, 1 + random.nextInt(size - 1)}) {
        int[] features = pair(words, i - 1, next, new int[VIEWS * VIEWS]);
        if (next != i - 1) {
          learner.push(features, LogOdds.error(learner.sum(features), next == i), RATE);
        }
      }
    }
  }

  /** Returns the log-odds of each token after the one before it, against two drawn by chance. */
  double[] logOdds(Sentence sentence) {
    int[] words = words(sentence);
    double[] logOdds = new double[sentence.size()];
    int[] features = new int[VIEWS * VIEWS];
    for (int i = 0; i < logOdds.length; i++) {
      logOdds[i] = weights.sum(pair(words, i, i + 1, features));
    }
    return logOdds;
  }

  /**
   * Returns, for the start and then each token, the hashes of its form and its class. A tagger
   * would make sense of nonsense.
   */
  static int[] words(Sentence sentence) {
    int[] words = new int[VIEWS * (sentence.size() + 1)];
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      String form = token.lowerForm();
      int at = VIEWS * (i + 1);
      words[at] = form.hashCode();

      words[at + 1] =
          SentenceEmbedding.isCommon(token)
              ? form.hashCode()
              : Character.isDigit(form.charAt(0)) ? 1 : ~ending(form);
    }
    return words;
  }

  private static int ending(String form) {
    int hash = 0;
    for (int i = Math.max(0, form.length() - ENDING); i < form.length(); i++) {
      hash = 31 * hash + form.charAt(i);
    }
    return hash;
  }

  private static int[] pair(int[] words, int first, int second, int[] features) {
    for (int kind = 0; kind < features.length; kind++) {
      features[kind] =
          HashedWeights.combine(
              features.length * words[VIEWS * first + kind / VIEWS] + kind,
              words[VIEWS * second + kind % VIEWS]);
    }
    return features;
  }
}
