package org.textcoherence.lsa;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Token;

/**
 * Builds an {@link LsaSpace} from documents, of which it keeps only the word counts. The same
 * documents in the same order with the same options give the same space. It is not thread-safe.
 */
public final class LsaSpaceBuilder {
  private static final int MAX_DIMENSIONS = 1000;

  /** At full power, the first few singular values would drown the other dimensions. */
  private static final double SINGULAR_POWER = 0.25;

  /** A vector's length is its word's weight to this power: stop words count less, but count. */
  private static final double WEIGHT_POWER = 0.1;

  /** A row of U with a smaller squared length is rounding error: the word lies outside. */
  private static final double NEGLIGIBLE = 1e-20;

  private final Passages passages = new Passages();
  private int dimensions = 100;
  private Weighting weighting = Weighting.LOG_ENTROPY;
  private int passageWords = 200;
  private int maxWords = 50_000;
  private long seed = 1;
  private DoubleConsumer progress = unused -> {};

  LsaSpaceBuilder() {}

  /** Sets the length of the vectors, from 2 to 1,000. It is 100 by default. */
  public LsaSpaceBuilder dimensions(int count) {
    dimensions = checked("dimensions", count, MAX_DIMENSIONS);
    return this;
  }

  /** Sets the weighting, which is {@link Weighting#LOG_ENTROPY} by default. */
  public LsaSpaceBuilder weighting(Weighting choice) {
    weighting = requireNonNull(choice, "weighting");
    return this;
  }

  /**
   * Sets about how many words a passage has, 200 by default. Each document is cut into passages of
   * equal length, which are the columns of the matrix.
   *
   * @throws IllegalStateException if a document was already added
   */
  public LsaSpaceBuilder passageWords(int count) {
    if (passages.size() > 0) {
      throw new IllegalStateException("Set the length of passages before you add a document");
    }
    passageWords = checked("words in a passage", count, Integer.MAX_VALUE);
    return this;
  }

  /** Sets how many of the most frequent words are kept, 50,000 by default. */
  public LsaSpaceBuilder maxWords(int count) {
    maxWords = checked("words to keep", count, Integer.MAX_VALUE);
    return this;
  }

  /** Sets the seed of the randomized SVD, which is 1 by default. */
  public LsaSpaceBuilder seed(long value) {
    seed = value;
    return this;
  }

  /** Sets a listener that {@link #build} tells which share of its work is done, from 0 to 1. */
  public LsaSpaceBuilder progress(DoubleConsumer listener) {
    progress = requireNonNull(listener, "listener");
    return this;
  }

  /** Counts the lemmas of a document. */
  public LsaSpaceBuilder add(Document document) {
    return add(
        document.sentences().stream()
            .flatMap(sentence -> sentence.tokens().stream())
            .map(Token::lemma)
            .toList());
  }

  /** Counts a document that is given as its lemmas. Case and punctuation are ignored. */
  public LsaSpaceBuilder add(List<String> lemmas) {
    List<String> words =
        lemmas.stream()
            .map(lemma -> lemma.toLowerCase(Locale.ROOT))
            .filter(Vocabulary::admits)
            .toList();
    long size = words.size();
    long pieces = size == 0 ? 0 : Math.max(1, Math.round((double) size / passageWords));
    for (long piece = 0; piece < pieces; piece++) {
      passages.add(
          words.subList((int) (size * piece / pieces), (int) (size * (piece + 1) / pieces)));
    }
    return this;
  }

  /**
   * Returns the space. A small corpus may fill fewer dimensions than were asked for.
   *
   * @throws InvalidInputException if the corpus does not fill two dimensions
   */
  public LsaSpace build() {
    progress.accept(0);
    List<WordCounts> words = passages.informative(weighting, maxWords);
    requireTwo(words.size());
    RandomizedSvd svd =
        RandomizedSvd.of(passages.matrix(words, weighting), dimensions, seed, progress);
    int rank = svd.values().length;
    requireTwo(rank);
    if (rank < dimensions) {
      LoggerFactory.getLogger(LsaSpace.class)
          .info("The corpus fills only {} of the {} dimensions", rank, dimensions);
    }
    double[] stretch =
        Arrays.stream(svd.values()).map(value -> StrictMath.pow(value, SINGULAR_POWER)).toArray();
    WordVectors.Collector vectors = new WordVectors.Collector(rank);
    for (int row = 0; row < words.size(); row++) {
      WordCounts word = words.get(row);
      double[] left = svd.left()[row];
      if (Dense.dot(left, left) > NEGLIGIBLE) {
        vectors.add(word.word(), vector(left, stretch, word.weight(weighting, passages.size())));
      }
    }
    String origin =
        passages.size()
            + " passages of about "
            + passageWords
            + " words, "
            + weighting
            + ", seed "
            + seed;
    LsaSpace space = SpaceFile.spaceOf(vectors.finish("The corpus"), origin);
    progress.accept(1);
    return space;
  }

  private static double[] vector(double[] left, double[] stretch, double weight) {
    double[] direction = new double[left.length];
    Arrays.setAll(direction, i -> left[i] * stretch[i]);
    Dense.normalize(direction);
    double length = StrictMath.pow(weight, WEIGHT_POWER);
    return Arrays.stream(direction).map(component -> component * length).toArray();
  }

  private void requireTwo(int possibleDimensions) {
    if (possibleDimensions < 2) {
      throw new InvalidInputException(
          "The corpus is too small or too uniform for an LSA space: its "
              + passages.size()
              + " passage(s) need words that occur in several of them, but not evenly in all."
              + " Give more text, or make the passages shorter");
    }
  }

  private static int checked(String what, int count, int max) {
    if (count < 2 || count > max) {
      throw new ConfigurationException(
          "The number of " + what + " is " + count + "; it must be from 2 to " + max);
    }
    return count;
  }
}
