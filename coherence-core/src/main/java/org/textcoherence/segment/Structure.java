package org.textcoherence.segment;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.textcoherence.segment.Layout.Kind;
import org.textcoherence.segment.Layout.Part;

/** Says in which section, table or code block a range of the text lies. */
final class Structure {
  /** A segment of this many characters or fewer says too little to be found or to be of use. */
  static final int SHORT = 100;

  /** Every segment of a section repeats its heading, so that must not grow with the text. */
  private static final int LONGEST_HEADING = 500;

  private record Heading(int start, int end, int level, String title) {}

  private final Layout layout;
  private final NavigableMap<Integer, List<Heading>> paths = new TreeMap<>();
  private final NavigableMap<Integer, Part> bodiesByEnd = new TreeMap<>();
  private final NavigableMap<Integer, Listing> listings = new TreeMap<>();

  Structure(Layout layout) {
    this.layout = layout;
    List<Heading> path = new ArrayList<>();
    for (Part part : layout.parts()) {
      if (part.kind() == Kind.HEADING) {
        String title = CharMatcher.whitespace().trimAndCollapseFrom(part.content(), ' ');
        path.removeIf(above -> above.level >= part.level());
        path.add(
            new Heading(
                part.start(), part.end(), part.level(), Prefix.abbreviate(title, LONGEST_HEADING)));
        paths.put(part.start(), List.copyOf(path));
      } else if (part.isBody()) {
        bodiesByEnd.put(part.end(), part);
      }
      if (part.kind() == Kind.OTHER) {
        Listing.of(part).ifPresent(listing -> listings.put(part.start(), listing));
      }
    }
  }

  NavigableSet<Integer> headingStarts() {
    return paths.navigableKeySet();
  }

  /** Returns the offset after the heading of the section that an offset lies in. */
  int sectionBodyStart(int offset) {
    List<Heading> path = pathAt(offset);
    return path.isEmpty() ? 0 : path.get(path.size() - 1).end;
  }

  /** Returns the headings above a range's first words or, if there are none, its first heading. */
  List<String> headings(int start, int end) {
    int at = bodyFrom(start);
    Integer heading = paths.ceilingKey(start);
    if (pathAt(at).isEmpty() && heading != null) {
      at = bodyFrom(heading);
    }
    return pathAt(Math.min(at, end - 1)).stream()
        .map(Heading::title)
        .filter(title -> !title.isEmpty())
        .toList();
  }

  /** Returns how many headings the sections at two offsets have in common. */
  int sharedDepth(int one, int other) {
    List<Heading> path = pathAt(other);
    return (int) pathAt(one).stream().takeWhile(path::contains).count();
  }

  /** Returns whether a range has more than headings, front matter, markup and spaces. */
  boolean hasBody(int start, int end) {
    return bodyFrom(start) < end;
  }

  boolean isShort(int start, int end) {
    if (end - start > 10 * SHORT) {
      return false;
    }
    String text = layout.text().substring(start, end).strip();
    return text.codePointCount(0, text.length()) <= SHORT;
  }

  /** Returns the table or the code that a cut at this offset would split. */
  Optional<Listing> listingAt(int offset) {
    return Optional.ofNullable(bodiesByEnd.higherEntry(offset))
        .map(body -> body.getValue().start())
        .filter(start -> start < offset)
        .map(listings::get);
  }

  /** Returns the header row of a table, or the language of code, of which a range has only part. */
  Optional<String> label(int start, int end, boolean table) {
    return Stream.of(start, end)
        .flatMap(offset -> listingAt(offset).stream())
        .filter(listing -> listing.table() == table && !listing.label().isEmpty())
        .map(Listing::label)
        .findFirst();
  }

  private int bodyFrom(int offset) {
    Map.Entry<Integer, Part> body = bodiesByEnd.higherEntry(offset);
    return body == null ? layout.text().length() : Math.max(offset, body.getValue().start());
  }

  private List<Heading> pathAt(int offset) {
    Map.Entry<Integer, List<Heading>> path = paths.floorEntry(offset);
    return path == null ? List.of() : path.getValue();
  }
}
