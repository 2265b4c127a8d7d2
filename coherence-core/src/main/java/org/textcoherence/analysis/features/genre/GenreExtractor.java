package org.textcoherence.analysis.features.genre;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.genre.RidgeRegression.Case;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.PairScores;

/**
 * Learns a regression on words from the training texts, and reports its predictions as a few
 * features. Thousands of word features would crowd out the others in the ranker.
 */
abstract class GenreExtractor extends ProseExtractor {
  private final CrossFitting folds;
  private final Function<CrossFitting, FeatureExtractor> withFit;

  GenreExtractor(CrossFitting folds, Function<CrossFitting, FeatureExtractor> withFit) {
    this.folds = folds;
    this.withFit = withFit;
  }

  /** Returns what a text in its right order teaches. */
  abstract List<Case> cases(Document document);

  abstract FeatureVector extract(Document document, float[] weights);

  @Override
  public final FeatureVector extract(Analysis analysis) {
    return extract(analysis.document(), folds.weightsFor(analysis.document()));
  }

  abstract PairScores pairScores(Document document, float[] weights);

  @Override
  public final Optional<PairScores> pairScores(Analysis analysis) {
    return Optional.of(pairScores(analysis.document(), folds.weightsFor(analysis.document())));
  }

  @Override
  public final FeatureExtractor fit(Iterable<Analysis> training) {
    return withFit.apply(CrossFitting.fit(training, this::cases));
  }

  @Override
  public final byte[] payload() {
    return folds.payload();
  }

  @Override
  public final FeatureExtractor restore(byte[] payload) {
    return withFit.apply(CrossFitting.restore(payload));
  }

  /** Hashes a word. All numbers of one shape are one word. */
  static int hash(String word) {
    return hash(word, word.length());
  }

  static int hash(String word, int characters) {
    int hash = 0;
    for (int i = 0; i < Math.min(characters, word.length()); i++) {
      char c = word.charAt(i);
      hash = 31 * hash + (c >= '0' && c <= '9' ? '0' : c);
    }
    return hash;
  }
}
