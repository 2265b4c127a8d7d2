package org.textcoherence.judging.checks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.textcoherence.support.Excerpts;
import org.textcoherence.verdict.Problem;

/**
 * A text that repeats itself, by the share of its n-grams that occurred shortly before. It reads
 * code and tables too, in any language.
 */
final class LoopCheck implements Check {
  /** Sound code and data repeat their keys, so there a repeat must be longer. */
  private static final int GRAM_IN_PROSE = 4;

  private static final int GRAM_IN_CODE = 12;

  /** A song's chorus and parallel items stay under this share. */
  private static final double MOST_REPEATS = 0.52;

  /** Counts as so many fresh n-grams more, so that "very, very good" is no loop. */
  private static final int PRIOR_GRAMS = 6;

  /** A book says many things twice, but far apart. */
  private static final int MEMORY = 1000;

  /**
   * A stretch of so many copies and tokens is a loop if it ends the text, or fills a part of it.
   */
  private static final int FEWEST_COPIES = 5;

  private static final int STRETCH_IN_PROSE = 8;
  private static final int STRETCH_IN_CODE = 48;
  private static final double LEAST_PART = 0.2;

  @Override
  public String kind() {
    return "loop";
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    List<LoopToken> tokens = LoopToken.of(text.lines());
    int[] distances = distancesToLastCopy(tokens);
    int[] repeats = IntStream.range(0, distances.length).filter(i -> distances[i] > 0).toArray();
    if (repeats.length > MOST_REPEATS * (tokens.size() - GRAM_IN_PROSE + 1 + PRIOR_GRAMS)) {
      return Optional.of(problem(text, tokens, repeats[0], repeats[repeats.length - 1]));
    }
    for (int first = 0, end; first < distances.length; first = end) {
      end = first + 1;
      while (end < distances.length && distances[first] > 0 && distances[end] > 0) {
        end++;
      }
      int length = end - first;
      boolean periodic =
          length >= (tokens.get(first).inCode() ? STRETCH_IN_CODE : STRETCH_IN_PROSE)
              && length >= (FEWEST_COPIES - 1) * distances[end - 1];
      // The last word may have been cut in half.
      boolean endsText = end + 1 >= distances.length;
      boolean fillsPart =
          !tokens.get(first).inCode()
              && length >= Math.max(STRETCH_IN_CODE, LEAST_PART * tokens.size());
      if (periodic && (endsText || fillsPart)) {
        return Optional.of(problem(text, tokens, first, end - 1));
      }
    }
    return Optional.empty();
  }

  /** Returns, for the n-gram that ends at each token, how far back it last stood, or 0. */
  private static int[] distancesToLastCopy(List<LoopToken> tokens) {
    int[] distances = new int[tokens.size()];
    Map<Long, Integer> lastSeen = new HashMap<>();
    for (int end = 0; end < distances.length; end++) {
      int start = end + 1 - gram(tokens.get(end));
      if (start >= 0) {
        long hash = 0;
        for (int i = start; i <= end; i++) {
          hash = (hash + tokens.get(i).hash()) * 0x9E3779B97F4A7C15L + 1;
        }
        Integer last = lastSeen.put(hash, end);
        distances[end] = last == null || end - last > MEMORY ? 0 : end - last;
      }
    }
    return distances;
  }

  private static int gram(LoopToken token) {
    return token.inCode() ? GRAM_IN_CODE : GRAM_IN_PROSE;
  }

  private Problem problem(
      CheckedText text, List<LoopToken> tokens, int firstRepeat, int lastRepeat) {
    LoopToken first = tokens.get(firstRepeat + 1 - gram(tokens.get(firstRepeat)));
    Line line = first.line();
    return Problem.of(
        kind(),
        line.start() + (text.source().startsWith(line.text(), line.start()) ? first.offset() : 0),
        tokens.get(lastRepeat).line().end(),
        "The text repeats itself, from "
            + Excerpts.quote(line.text().substring(first.offset()))
            + " on.");
  }
}
