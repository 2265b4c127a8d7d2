package org.textcoherence.analysis.features.genre;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.analysis.features.genre.RidgeRegression.Case;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.spi.PairScores;

/** Whether the genre has each sentence's words follow those of the one before. */
final class PairFeatures extends GenreExtractor {
  /** Pairs grow with the square of a sentence's words. */
  private static final int MOST_WORDS = 14;

  private static final double LOG_ODDS_PER_UNIT = 4;
  private static final double SHARE_OF_DIRECTION = 0.25;
  private static final int WRONG_NEXTS = 4;

  private final Schema schema = new Schema("pairs");
  private final FeatureTable follows = schema.table("follows", List.of("1", "2", "3"));
  private final FeatureTable precedes = schema.table("precedes");

  PairFeatures(CrossFitting folds) {
    super(folds, PairFeatures::new);
  }

  @Override
  List<Case> cases(Document document) {
    List<int[]> words = document.sentences().stream().map(PairFeatures::words).toList();
    List<Case> cases = new ArrayList<>();
    Random random = new Random(words.size());
    for (int s = 0; s < words.size(); s++) {
      int[] first = words.get(s);
      for (int draw = 0; draw <= WRONG_NEXTS; draw++) {
        int next = draw == 0 ? s + 1 : draw == 1 ? s - 1 : random.nextInt(words.size());
        if (next >= 0 && next < words.size() && next != s && (draw == 0 || next != s + 1)) {
          cases.add(Case.of(() -> pairs(first, words.get(next)), draw == 0 ? 1 : -1.0 / 3));
        }
      }
    }
    return cases;
  }

  @Override
  FeatureVector extract(Document document, float[] weights) {
    List<int[]> words = document.sentences().stream().map(PairFeatures::words).toList();
    double[] counts = schema.newCounts();
    for (int s = 1; s < words.size(); s++) {
      for (int back = 1; back <= Math.min(s, 3); back++) {
        counts[follows.cell(back - 1)] +=
            RidgeRegression.predict(weights, pairs(words.get(s - back), words.get(s)));
      }
      counts[precedes.cell()] +=
          RidgeRegression.predict(weights, pairs(words.get(s), words.get(s - 1)));
    }
    return schema.vector(counts, words.size());
  }

  @Override
  PairScores pairScores(Document document, float[] weights) {
    List<int[]> words = document.sentences().stream().map(PairFeatures::words).toList();
    return new PairScores() {
      @Override
      public double precedes(int first, int second) {
        return SHARE_OF_DIRECTION * (adjoins(first, second) - adjoins(second, first));
      }

      @Override
      public double adjoins(int first, int second) {
        return LOG_ODDS_PER_UNIT
            * RidgeRegression.predict(weights, pairs(words.get(first), words.get(second)));
      }
    };
  }

  private static int[] words(Sentence sentence) {
    int[] words = new int[Math.min(MOST_WORDS, sentence.size())];
    int count = 0;
    for (int i = 0; i < sentence.size() && count < words.length; i++) {
      if (i == 0 || isContent(sentence.token(i))) {
        words[count++] = hash(sentence.token(i).lowerLemma());
      }
    }
    return Arrays.copyOf(words, count);
  }

  private static int[] pairs(int[] first, int[] second) {
    int[] pairs = new int[first.length * second.length];
    int count = 0;
    for (int one : first) {
      for (int other : second) {
        pairs[count++] = RidgeRegression.combine(one, other);
      }
    }
    return pairs;
  }
}
