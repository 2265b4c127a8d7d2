package org.textcoherence.segment;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.textcoherence.segment.Breaks.Break;
import org.textcoherence.segment.Breaks.Level;
import org.textcoherence.support.Interruption;

/**
 * Brings sections to size: joins those that are too small, cuts those that are too large, and lets
 * segments overlap. It cuts as Knuth and Plass break a paragraph into lines, by the least total
 * cost of all the breaks and of the sizes between them.
 */
record Chunker(Layout layout, Structure structure, Breaks breaks, SegmentOptions options) {
  /** A segment costs the square of its distance from this share of the limit. */
  private static final double BEST_FILL = 0.4;

  /** Under a small limit, it aims for the characters of a usual paragraph instead. */
  private static final double BEST_LENGTH = 550;

  private static final double WEIGHT_OF_FILL = 5;

  /** Headings alone cost more than a cut between words, and less than one inside a word. */
  private static final double COST_OF_NO_BODY = 30;

  /** A short segment costs this for each character of the limit, so a small limit excuses it. */
  private static final double COST_OF_SHORT = 0.1;

  /** Few breaks are kept in each such part of the limit, which makes the search linear. */
  private static final int BUCKETS = 16;

  /** Takes the rising offsets of sections and topics from 0 to the end, and returns the cuts. */
  List<Integer> cuts(List<Integer> starts) {
    // A bare heading first finds its body, so that it is not given to a short section before it.
    List<Integer> sections = join(starts, (start, end) -> !structure.hasBody(start, end));
    if (!options.hasLimit()) {
      return sections;
    }
    List<Integer> cuts = new ArrayList<>(List.of(0));
    for (int end : Iterables.skip(join(sections, this::isShort), 1)) {
      cut(cuts.get(cuts.size() - 1), end, cuts);
    }
    return cuts;
  }

  /** A small section joins the neighbour with which it shares more headings. */
  private List<Integer> join(List<Integer> starts, BiPredicate<Integer, Integer> small) {
    List<Integer> kept = new ArrayList<>(List.of(0));
    for (int i = 1; i < starts.size(); i++) {
      int start = kept.get(kept.size() - 1);
      int end = starts.get(i);
      if (!small.test(start, end)) {
        kept.add(end);
      } else if (kept.size() > 1
          && (i + 1 == starts.size() || joinsBack(start, end, starts.get(i + 1)))) {
        kept.set(kept.size() - 1, end);
      }
    }
    return kept.size() > 1 ? kept : List.of(0, text().length());
  }

  private boolean joinsBack(int start, int end, int nextEnd) {
    int before = structure.sharedDepth(start - 1, start);
    int after = structure.sharedDepth(end - 1, end);
    return before > after
        || (before == after && structure.hasBody(start, end) && !isShort(end, nextEnd));
  }

  private boolean isShort(int start, int end) {
    // The text and the limit must allow a longer segment.
    int longer = Math.min(text().length(), start + Structure.SHORT + 1);
    return structure.isShort(start, end)
        && longer > Structure.SHORT
        && size(longer - Structure.SHORT - 1, longer) <= options.maxSize;
  }

  private void cut(int start, int end, List<Integer> cuts) {
    Interruption.check();
    if (fits(start, end)) {
      cuts.add(end);
      return;
    }
    int capacity = Math.max(1, Search.longest(end - start, length -> fits(start, start + length)));
    List<Break> all = new ArrayList<>(List.of(new Break(start, 0)));
    refine(
        breaks.between(start, end).iterator(),
        new Break(end, 0),
        capacity,
        List.of(Level.values()),
        all);
    int[] next = cheapest(all, capacity);
    for (int i = 0; i + 1 < all.size(); i = next[i]) {
      cuts.add(all.get(next[i]).offset());
    }
  }

  /** Adds breaks up to the last, and finer ones wherever they leave too large a piece. */
  private void refine(
      Iterator<Break> given, Break last, int capacity, List<Level> levels, List<Break> all) {
    for (Break each : Iterables.concat(thin(given, capacity), List.of(last))) {
      Interruption.check();
      int from = all.get(all.size() - 1).offset();
      int to = each.offset();
      if (!levels.isEmpty() && needs(levels.get(0), from, to)) {
        int own =
            Search.longest(Math.min(capacity, to - from), length -> fits(from, from + length));
        refine(
            breaks.inside(levels.get(0), from, to).iterator(),
            each,
            own == to - from ? capacity : own,
            levels.subList(1, levels.size()),
            all);
      } else {
        all.add(each);
      }
    }
  }

  /** A piece that fits alone may yet have to give some of its lines to a heading. */
  private boolean needs(Level level, int start, int end) {
    return !fits(start, end)
        || (level != Level.CODE_POINT && 3L * size(start, end) > options.maxSize - options.overlap);
  }

  /** Keeps the first, the cheapest and the last break of each bucket. */
  private static List<Break> thin(Iterator<Break> given, int capacity) {
    int width = Math.max(1, capacity / BUCKETS);
    List<Break> kept = new ArrayList<>();
    while (given.hasNext()) {
      Break next = given.next();
      int size = kept.size();
      if (size >= 3 && kept.get(size - 3).offset() / width == next.offset() / width) {
        kept.remove(kept.get(size - 2).cost() <= kept.get(size - 1).cost() ? size - 1 : size - 2);
      }
      if (size == 0 || kept.get(kept.size() - 1).offset() < next.offset()) {
        kept.add(next);
      }
    }
    return kept;
  }

  /** Returns, for each break, the next on the cheapest way to the end. */
  private int[] cheapest(List<Break> all, int capacity) {
    int[] next = new int[all.size()];
    double[] totals = new double[all.size()];
    int farthest = 0;
    for (int i = all.size() - 2; i >= 0; i--) {
      Interruption.check();
      int start = all.get(i).offset();
      farthest = Math.max(farthest, i + 1);
      while (farthest + 1 < all.size() && fits(start, all.get(farthest + 1).offset())) {
        farthest++;
      }
      while (farthest > i + 1 && !fits(start, all.get(farthest).offset())) {
        farthest--;
      }
      // A counter need not grow with the text: a cut word may have more tokens than the whole.
      int last = farthest;
      do {
        totals[i] = Double.POSITIVE_INFINITY;
        for (int j = last; j > i; j--) {
          double total = cost(start, all.get(j).offset(), capacity) + all.get(j).cost() + totals[j];
          if (total < totals[i]) {
            totals[i] = total;
            next[i] = j;
          }
        }
        last = next[i] - 1;
      } while (last > i && !fits(start, all.get(next[i]).offset()));
    }
    return next;
  }

  private double cost(int start, int end, int capacity) {
    double best = Math.max(BEST_FILL * capacity, Math.min(BEST_LENGTH, capacity));
    double miss = (end - start - best) / capacity;
    boolean body = structure.hasBody(start, end);
    boolean small = capacity > Structure.SHORT && (!body || structure.isShort(start, end));
    return WEIGHT_OF_FILL * miss * miss
        + (body ? 0 : COST_OF_NO_BODY)
        + (small ? COST_OF_SHORT * capacity : 0);
  }

  /**
   * Returns where a segment starts once it repeats the end of the one before, from an offset on.
   */
  int startOfOverlap(int lowest, int start, int end) {
    int most = start - Math.max(lowest, structure.sectionBodyStart(start));
    if (options.overlap == 0 || most <= 0) {
      return start;
    }
    int before = start - Search.longest(most, n -> size(start - n, start) <= options.overlap) - 1;
    Stream<Supplier<Stream<Break>>> choices =
        Stream.concat(
            Stream.of(() -> breaks.between(before, start).stream()),
            Stream.of(Level.LINE, Level.WORD, Level.IDEOGRAPH)
                .map(level -> () -> breaks.inside(level, Math.max(0, before), start)));
    return choices
        .flatMap(Supplier::get)
        .mapToInt(Break::offset)
        .filter(from -> canRepeat(from, start, end))
        .findFirst()
        .orElse(start);
  }

  /** The last lines of a table or of code that has ended would only mislead. */
  private boolean canRepeat(int from, int start, int end) {
    Optional<Listing> listing = structure.listingAt(from);
    return (listing.isEmpty()
            || (listing.equals(structure.listingAt(start)) && from >= listing.get().bodyStart()))
        && !text().substring(from, start).isBlank()
        && size(from, start) <= options.overlap
        && sizeWithPrefix(from, end) <= options.maxSize;
  }

  /** Leaves room for an overlap, unless the range starts a section. */
  private boolean fits(int start, int end) {
    boolean first = start == 0 || structure.headingStarts().contains(start);
    return sizeWithPrefix(start, end) <= options.maxSize - (first ? 0 : options.overlap);
  }

  private int sizeWithPrefix(int start, int end) {
    return options.sizeOf(Prefix.of(structure, options, start, end) + text().substring(start, end));
  }

  private int size(int start, int end) {
    return options.sizeOf(text().substring(start, end));
  }

  private String text() {
    return layout.text();
  }
}
