package org.textcoherence.segment;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.textcoherence.interruption.Interruption;

/** Cuts further where a segment is too large, and lets segments overlap. */
record Sizing(Seams seams, SegmentOptions options) {
  private static final int FIRST_GUESS = 64;

  /**
   * Takes rising offsets from the start of the text to its end, and adds those that the size needs.
   */
  List<Integer> cutsWithin(List<Integer> given) {
    List<Integer> cuts = new ArrayList<>(List.of(0));
    for (int end : given.subList(1, given.size())) {
      for (int start = cuts.get(cuts.size() - 1); start < end; start = cuts.get(cuts.size() - 1)) {
        Interruption.check();
        cuts.add(options.maxSize == Integer.MAX_VALUE ? end : cut(start, end));
      }
    }
    return cuts;
  }

  private int cut(int start, int end) {
    int room = options.maxSize - (start == 0 ? 0 : options.overlap);
    int limit = start + longest(end - start, length -> size(start, start + length) <= room);
    if (limit == end) {
      return end;
    }
    // Spaces alone make no segment, so something is left for the next.
    int last =
        Math.min(
            limit,
            start
                + CharMatcher.whitespace()
                    .trimTrailingFrom(
                        seams.source().subSequence(start, Math.min(end, limit + FIRST_GUESS)))
                    .length()
                - 1);
    int cut = bestSeam(start, end - limit < FIRST_GUESS ? last : limit, end);
    // A counter need not grow with the text: a cut word may have more tokens than the whole one.
    while (size(start, cut) > room
        && cut > start + Character.charCount(seams.source().codePointAt(start))) {
      cut = bestSeam(start, cut - 1, end);
    }
    return cut;
  }

  /** A later cut is better, since it leaves fewer and fuller segments. */
  private int bestSeam(int start, int latest, int end) {
    int limit =
        latest > start && Character.isLowSurrogate(seams.source().charAt(latest))
            ? latest - 1
            : latest;
    return seams.between(start, limit).stream()
        .filter(seam -> seam.to() < end)
        .max(
            Comparator.comparingDouble(
                seam -> seam.merit() + 2.0 * (seam.from() - start) / (limit - start)))
        .map(seam -> Math.min(seam.to(), limit))
        .orElseGet(() -> withinBlock(start, limit));
  }

  /** Cuts between lines if it can, else between words, and else between characters. */
  private int withinBlock(int start, int limit) {
    String source = seams.source();
    String head = source.substring(start, Math.max(start, limit));
    int firstWord = CharMatcher.whitespace().negate().indexIn(head);
    int line = head.lastIndexOf('\n');
    int space =
        Character.isWhitespace(source.charAt(start + head.length()))
            ? head.length() - 1
            : CharMatcher.whitespace().lastIndexIn(head);
    if (firstWord >= 0 && space >= firstWord) {
      return start + 1 + (line > Math.max(firstWord, head.length() / 2) ? line : space);
    }
    return Math.max(limit, source.offsetByCodePoints(start, 1));
  }

  /** Returns where a segment starts once it repeats the end of the one before it. */
  int startOfOverlap(int previous, int start, int end) {
    if (options.overlap == 0) {
      return start;
    }
    IntPredicate fits =
        from ->
            size(from, start) <= options.overlap
                && (options.maxSize == Integer.MAX_VALUE || size(from, end) <= options.maxSize);
    int earliest = start - longest(start - previous - 1, length -> fits.test(start - length));
    String source = seams.source();
    IntStream sentences =
        seams.between(previous, start).stream()
            .mapToInt(Seams.Seam::to)
            .filter(at -> at >= earliest && at < start);
    IntStream words =
        IntStream.range(earliest, start)
            .filter(
                at ->
                    Character.isWhitespace(source.charAt(at - 1))
                        && !Character.isWhitespace(source.charAt(at)));
    return IntStream.concat(sentences, words).filter(fits).findFirst().orElse(start);
  }

  private int size(int start, int end) {
    return options.counter.applyAsInt(seams.source().substring(start, end));
  }

  /**
   * Returns the greatest length that fits. Doubling first keeps the cost in step with the answer.
   */
  private static int longest(int most, IntPredicate fits) {
    int good = 0;
    int bad = Math.min(most, FIRST_GUESS);
    while (fits.test(bad)) {
      if (bad == most) {
        return most;
      }
      good = bad;
      bad = (int) Math.min(most, 2L * bad);
    }
    while (bad - good > 1) {
      int middle = (good + bad) >>> 1;
      if (fits.test(middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return good;
  }
}
