package org.textcoherence.lsa;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** A vector for each of many lower-case words. It is immutable and thread-safe. */
public final class LsaSpace {
  /** The most bytes that {@link #load(Path)} accepts for a space: 128 MiB. */
  private static final long DEFAULT_MAX_BYTES = 128L << 20;

  /** The word of this frequency rank counts half in a {@link #weightedVector}. */
  private static final double HALF_WEIGHT_RANK = 30;

  /** Stored models refer to this space, so its file never changes or goes away. */
  static final String BUNDLED_NAME = "prose-1";

  private static final Supplier<LsaSpace> BUNDLED =
      Suppliers.memoize(() -> SpaceFile.bundled(BUNDLED_NAME));

  private final WordVectors vectors;
  private final String origin;
  private final String checksum;

  LsaSpace(WordVectors vectors, String origin, String checksum) {
    this.vectors = vectors;
    this.origin = origin;
    this.checksum = checksum;
  }

  /** Returns the space that comes with the library. It is loaded once, on first use. */
  public static LsaSpace bundled() {
    return BUNDLED.get();
  }

  /** Starts to build a space from a corpus. */
  public static LsaSpaceBuilder builder() {
    return new LsaSpaceBuilder();
  }

  /** Reads a file as {@link #load(Path, long)} does, with a limit of 128 MiB. */
  public static LsaSpace load(Path file) {
    return load(file, DEFAULT_MAX_BYTES);
  }

  /**
   * Reads what {@link #save} wrote, or a word2vec or GloVe text file. Any may be gzipped.
   *
   * @param maxBytes the size of the largest saved space to accept. Of a text file, as many of the
   *     first words are kept as fit this size
   * @throws ModelFileException if the file is missing, truncated, altered, too new or too large
   * @throws InvalidInputException if a text file is malformed
   */
  public static LsaSpace load(Path file, long maxBytes) {
    return SpaceFile.read(file, maxBytes);
  }

  /**
   * Writes the space. Any failure leaves the old file as it was.
   *
   * @throws ModelFileException if the file cannot be written
   */
  public void save(Path file) {
    SpaceFile.write(file, vectors, origin);
  }

  /** Returns 16 hexadecimal digits that tell this space from others. */
  public String checksum() {
    return checksum;
  }

  /** Returns the number of words. */
  public int size() {
    return vectors.vocabulary().size();
  }

  /** Returns the length of each vector. */
  public int dimensions() {
    return vectors.dimensions();
  }

  /**
   * Returns a lower-case word's index, or -1 if the space lacks it. The corpus's most frequent word
   * has the index 0. Imported vectors keep the order of their file, which by custom is the same.
   */
  public int indexOf(String word) {
    return vectors.vocabulary().indexOf(word);
  }

  /** Returns the index of the token's lemma, or else of its form, or else -1. */
  public int indexOf(Token token) {
    int index = indexOf(token.lowerLemma());
    return index >= 0 ? index : indexOf(token.lowerForm());
  }

  /** Returns the mean of the words' vectors, or nothing if the space has none of the words. */
  public Optional<SentenceVector> vector(Sentence sentence) {
    return mean(sentence, index -> 1);
  }

  /**
   * Returns a {@link #vector} in which the topic counts for more than the grammar: the word of
   * index <i>i</i> weighs (<i>i</i> + 1) / (<i>i</i> + 31).
   */
  public Optional<SentenceVector> weightedVector(Sentence sentence) {
    return mean(sentence, index -> (index + 1) / (index + 1 + HALF_WEIGHT_RANK));
  }

  private Optional<SentenceVector> mean(Sentence sentence, IntToDoubleFunction weightOfIndex) {
    double[] sum = new double[dimensions()];
    for (Token token : sentence.tokens()) {
      int index = indexOf(token);
      if (index >= 0) {
        vectors.addTo(sum, index, weightOfIndex.applyAsDouble(index));
      }
    }
    return SentenceVector.along(sum);
  }

  /** Returns the size, how the space was made, and its checksum. */
  @Override
  public String toString() {
    return size()
        + " words in "
        + dimensions()
        + " dimensions ("
        + origin
        + "), checksum "
        + checksum;
  }
}
