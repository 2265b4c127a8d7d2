package org.textcoherence.lsa;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.lines.NumberedLines;

/**
 * Reads word2vec and GloVe text files: on each line a word and its numbers. word2vec puts a line
 * with the number of words and of dimensions first.
 *
 * <p>Models pin the checksum of the result, so which words are kept must never change.
 */
final class WordVectorText {
  private static final int MAX_LINE_LENGTH = 1 << 18;
  private static final Splitter FIELDS =
      Splitter.on(CharMatcher.anyOf(" \t\uFEFF")).omitEmptyStrings();

  /** About what a word costs in heap while it is read, apart from its letters and its vector. */
  private static final int BYTES_PER_WORD = 100;

  private static final String FORMATS =
      "Give a Coherence LSA space, or word2vec or GloVe vectors as UTF-8 text";

  private final NumberedLines lines;
  private final String source;

  private WordVectorText(InputStream in, String source) {
    this.lines = new NumberedLines(new InputStreamReader(in, UTF_8), source, MAX_LINE_LENGTH);
    this.source = source;
  }

  static WordVectors read(InputStream in, String source, long maxBytes) throws IOException {
    try {
      return new WordVectorText(in, source).read(maxBytes);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private WordVectors read(long maxBytes) {
    List<String> fields = nextFields();
    boolean header = fields.size() == 2 && fields.stream().allMatch(f -> f.matches("\\d{1,9}"));
    int dimensions = header ? Integer.parseInt(fields.get(1)) : fields.size() - 1;
    if (dimensions < 1 || dimensions > WordVectors.MAX_DIMENSIONS) {
      throw fault("a vector needs 1 to " + WordVectors.MAX_DIMENSIONS + " numbers. " + FORMATS);
    }
    long declared = header ? Long.parseLong(fields.get(0)) : -1;
    WordVectors.Collector vectors = new WordVectors.Collector(dimensions);
    Set<String> seen = new HashSet<>();
    long count = 0;
    long bytes = 0;
    for (fields = header ? nextFields() : fields; !fields.isEmpty(); fields = nextFields()) {
      // GloVe's largest files hold a few phrases, which no token can match: "route 66".
      boolean phrase =
          fields.size() > dimensions + 1
              && !isComponent(fields.get(1), fields.get(fields.size() - 1));
      double[] vector =
          vector(
              fields.subList(phrase ? fields.size() - dimensions : 1, fields.size()), dimensions);
      String word = fields.get(0).toLowerCase(Locale.ROOT);
      if (!phrase && Vocabulary.admits(word) && seen.add(word)) {
        bytes += BYTES_PER_WORD + word.length() + dimensions;
        if (bytes > maxBytes) {
          LoggerFactory.getLogger(LsaSpace.class)
              .warn("Only the first {} vectors of {} fit in {} bytes", count, source, maxBytes);
          return vectors.finish(source);
        }
        vectors.add(word, vector);
      }
      count++;
    }
    if (header && count != declared) {
      throw fault(
          "the first line declares "
              + declared
              + " vectors and the file has "
              + count
              + ". Copy it again, or correct that line");
    }
    return vectors.finish(source);
  }

  private double[] vector(List<String> fields, int dimensions) {
    double[] vector = new double[fields.size()];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = number(fields.get(i));
      if (Double.isNaN(vector[i])) {
        String shown = fields.get(i).substring(0, Math.min(20, fields.get(i).length()));
        throw fault("'" + shown + "' is not a number such as -0.25. " + FORMATS);
      }
    }
    if (vector.length != dimensions) {
      throw fault(
          "the vector has "
              + vector.length
              + " numbers, and not "
              + dimensions
              + " as the first line says. All vectors must have one length");
    }
    return vector;
  }

  /** A whole number in a line of fractions is part of a phrase. */
  private static boolean isComponent(String field, String last) {
    return !Double.isNaN(number(field)) && (field.contains(".") || !last.contains("."));
  }

  /** Returns NaN for anything but a decimal number that fits a float. */
  private static double number(String field) {
    try {
      float value = Float.parseFloat(field);
      boolean suffixed = Character.isLetter(field.charAt(field.length() - 1));
      return Float.isFinite(value) && !suffixed ? value : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** Returns the fields of the next line that has any, or none at the end of the file. */
  private List<String> nextFields() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (line.indexOf('\0') >= 0) {
        throw fault("the file is binary or UTF-16. " + FORMATS);
      }
      if (line.length() > MAX_LINE_LENGTH) {
        throw fault("the line is longer than " + MAX_LINE_LENGTH + " characters. " + FORMATS);
      }
      List<String> fields = FIELDS.splitToList(line);
      if (!fields.isEmpty()) {
        return fields;
      }
    }
    return List.of();
  }

  private InvalidInputException fault(String problem) {
    return lines.fault(problem.replaceAll("\\p{Cc}", "?"));
  }
}
