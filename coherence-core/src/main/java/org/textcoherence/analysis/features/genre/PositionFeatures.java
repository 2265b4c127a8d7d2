package org.textcoherence.analysis.features.genre;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.analysis.features.genre.RidgeRegression.Case;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.spi.PairScores;

/** Whether sentences stand where the genre has their words: early, late, first or last. */
final class PositionFeatures extends GenreExtractor {
  private static final int MOST_PARTNERS = 20;
  private static final int STEM = 5;
  private static final double LOG_ODDS_PER_UNIT = 3;
  private static final double SHARE_OF_ENDS = 0.5;
  private static final int FIRST = 2;
  private static final int LAST = 3;

  private final Schema schema = new Schema("position");
  private final FeatureTable agreement = schema.table("agreement");
  private final FeatureTable first = schema.table("first");
  private final FeatureTable last = schema.table("last");

  PositionFeatures(CrossFitting folds) {
    super(folds, PositionFeatures::new);
  }

  /** Lateness is learnt from differences within a text, so that its subject matter cancels. */
  @Override
  List<Case> cases(Document document) {
    List<int[]> words = document.sentences().stream().map(PositionFeatures::words).toList();
    List<Case> cases = new ArrayList<>();
    int size = words.size();
    int stride = 1 + size / MOST_PARTNERS;
    for (int s = 0; s < size && size > 1; s++) {
      int[] own = words.get(s);
      cases.add(Case.of(() -> about(FIRST, own), s == 0 ? 1 : 0));
      cases.add(Case.of(() -> about(LAST, own), s == size - 1 ? 1 : 0));
      for (int earlier = s - 1; earlier >= 0; earlier -= stride) {
        int[] other = words.get(earlier);
        double lead = lateness(s, size) - lateness(earlier, size);
        cases.add(new Case(() -> own, () -> other, lead, 0.5 * size / stride));
      }
    }
    return cases;
  }

  @Override
  FeatureVector extract(Document document, float[] weights) {
    double[] counts = schema.newCounts();
    int size = document.size();
    for (int s = 0; s < size && size > 1; s++) {
      int[] words = words(document.sentence(s));
      double late = RidgeRegression.predict(weights, words);
      counts[agreement.cell()] += late * lateness(s, size);
      if (s == 0) {
        counts[first.cell()] = RidgeRegression.predict(weights, about(FIRST, words));
      }
      if (s == size - 1) {
        counts[last.cell()] = RidgeRegression.predict(weights, about(LAST, words));
      }
    }
    return schema.vector(counts, size);
  }

  @Override
  PairScores pairScores(Document document, float[] weights) {
    List<int[]> words = document.sentences().stream().map(PositionFeatures::words).toList();
    double[] late =
        words.stream()
            .mapToDouble(
                own ->
                    RidgeRegression.predict(weights, own)
                        + SHARE_OF_ENDS
                            * (RidgeRegression.predict(weights, about(LAST, own))
                                - RidgeRegression.predict(weights, about(FIRST, own))))
            .toArray();
    return new PairScores() {
      @Override
      public double precedes(int earlier, int later) {
        return LOG_ODDS_PER_UNIT * (late[later] - late[earlier]);
      }

      @Override
      public double adjoins(int earlier, int later) {
        return 0;
      }
    };
  }

  /** Returns the stems, each two in a row, the content words, the opening and the length. */
  private static int[] words(Sentence sentence) {
    int[] features = new int[4 * sentence.size() + 1];
    int opening = 0;
    int last = 0;
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      int stem = hash(token.lowerForm(), STEM);
      opening = i < 3 ? RidgeRegression.combine(opening + 1, stem) : opening;
      features[4 * i] = RidgeRegression.combine(-1, stem);
      features[4 * i + 1] = RidgeRegression.combine(last, stem);
      features[4 * i + 2] =
          isContent(token) ? RidgeRegression.combine(-2, hash(token.lowerLemma())) : opening;
      features[4 * i + 3] = opening;
      last = stem;
    }
    features[features.length - 1] = RidgeRegression.combine(-3, sentence.size() / 5);
    Arrays.sort(features);
    int distinct = 0;
    for (int feature : features) {
      if (distinct == 0 || feature != features[distinct - 1]) {
        features[distinct++] = feature;
      }
    }
    return Arrays.copyOf(features, distinct);
  }

  /** The three questions share one table of weights. */
  private static int[] about(int question, int[] words) {
    int[] features = new int[words.length];
    Arrays.setAll(features, i -> RidgeRegression.combine(question, words[i]));
    return features;
  }
}
