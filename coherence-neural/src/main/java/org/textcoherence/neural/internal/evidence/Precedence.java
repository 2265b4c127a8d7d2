package org.textcoherence.neural.internal.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.textcoherence.neural.internal.reading.ReadPairs;
import org.textcoherence.spi.PairScores;

/**
 * Says which of two sentences comes first, and whether they are neighbours. The weights are tuned
 * on the development sets, as log-odds to add to those of {@code general}.
 */
public final class Precedence implements PairScores {
  /** What tends to follow a sentence near the start of a text, and one near its end. */
  private static final List<String> EARLY = List.of(" One", " When", " In", " Unfortunately");

  private static final List<String> LATE =
      List.of(" Finally", " Now", " After", " This", " It", "\n");

  /** The words to ask about after each sentence. */
  public static final List<String> WORDS = Stream.concat(EARLY.stream(), LATE.stream()).toList();

  private static final double OF_GAIN = 0.1;
  private static final double OF_LAST_TOKEN = 0.37;
  private static final double OF_OPENING = 0.04;
  private static final double OF_NEXT_WORDS = 1.4;
  private static final double OF_NEIGHBOURS = 0.4;

  private final double[] early;
  private final double[][] leads;
  private final double[][] gains;
  private final double[] given;
  private final double[] taken;
  private final double usual;

  /** Takes a reading that asked about the {@link #WORDS}. */
  public Precedence(ReadPairs read) {
    int size = read.size();
    early = IntStream.range(0, size).mapToDouble(each -> earliness(read, each)).toArray();
    leads = new double[size][size];
    gains = new double[size][size];
    given = new double[size];
    taken = new double[size];
    for (int first = 0; first < size; first++) {
      for (int second = 0; second < size; second++) {
        double[] tokens = read.gains(first, second);
        if (tokens.length > 0) {
          double gain = Arrays.stream(tokens).sum();
          // The last token is mostly the stop: a sentence is complete sooner after its lead-in.
          leads[first][second] = OF_GAIN * gain + OF_LAST_TOKEN * tokens[tokens.length - 1];
          gains[first][second] = gain;
          given[first] += gain / (size - 1);
          taken[second] += gain / (size - 1);
        }
      }
    }
    usual = Arrays.stream(given).average().orElse(0);
  }

  @Override
  public double precedes(int first, int second) {
    return leads[first][second] - leads[second][first] + early[first] - early[second];
  }

  /** Some sentences help all the others, and some gain from all. Only the rest marks a pair. */
  @Override
  public double adjoins(int first, int second) {
    return OF_NEIGHBOURS * (gains[first][second] - given[first] - taken[second] + usual);
  }

  private static double earliness(ReadPairs read, int sentence) {
    double words = 0;
    for (int word = 0; word < WORDS.size(); word++) {
      words += read.next(sentence, word) / (word < EARLY.size() ? EARLY.size() : -LATE.size());
    }
    return OF_OPENING * read.opening(sentence) + OF_NEXT_WORDS * words;
  }
}
