package org.textcoherence.segment;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;

/** Writes what a segment needs before it to be read alone. */
final class Prefix {
  private Prefix() {}

  /**
   * Returns the heading path, then the opening lines of the table or code in which the segment
   * starts. To fit in half of the room, it loses its outer headings, and then the end of the last.
   */
  static String of(Structure structure, SegmentOptions options, int start, int end) {
    if (!options.prefix) {
      return "";
    }
    Predicate<String> fits =
        text -> options.sizeOf(text) <= (options.maxSize - options.overlap) / 2;
    String opening =
        structure
            .listingAt(start)
            .filter(listing -> start >= listing.bodyStart())
            .map(Listing::opening)
            .filter(fits)
            .orElse("");
    List<String> headings = structure.headings(start, end);
    for (int i = 0; i < headings.size(); i++) {
      String prefix = Segment.join(headings.subList(i, headings.size())) + "\n\n" + opening;
      if (fits.test(prefix)) {
        return prefix;
      }
    }
    String last = headings.isEmpty() ? "" : headings.get(headings.size() - 1);
    int length =
        Search.longest(last.length(), n -> fits.test(abbreviate(last, n) + "\n\n" + opening));
    return length == 0 ? opening : abbreviate(last, length) + "\n\n" + opening;
  }

  /** Returns a text or, if it is longer, its start and an ellipsis. */
  static String abbreviate(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int end =
        Layout.GRAPHEME
            .matcher(text)
            .region(0, length + 1)
            .results()
            .mapToInt(MatchResult::start)
            .max()
            .orElse(0);
    return text.substring(0, end).stripTrailing() + "…";
  }
}
