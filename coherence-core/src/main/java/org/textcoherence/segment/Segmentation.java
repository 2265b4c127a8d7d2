package org.textcoherence.segment;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.text.Text;

/** A text's segments. Without overlap they cover it exactly; a blank text has none. Immutable. */
public final class Segmentation {
  private final List<Integer> boundaries;
  private final List<Segment> segments;

  private Segmentation(List<Integer> boundaries, List<Segment> segments) {
    this.boundaries = List.copyOf(boundaries);
    this.segments = List.copyOf(segments);
  }

  /**
   * Cuts a text by the strengths of its transitions and by its words. Most callers want {@code
   * Coherence.segment}.
   *
   * @param strengths of the transition into each sentence, or NaN where there is none
   * @throws InvalidInputException if the text is a bare grid
   */
  public static Segmentation of(
      Text text, Analysis analysis, double[] strengths, SegmentOptions options) {
    if (text.grid().isPresent()) {
      throw new InvalidInputException("A bare grid has no words to cut; give the text itself");
    }

    Layout layout = Layout.of(text, analysis.document(), options.stripTags);
    if (layout.text().isBlank()) {
      return new Segmentation(List.of(), List.of());
    }
    Structure structure = new Structure(layout);
    Breaks breaks = new Breaks(layout, structure, strengths);
    NavigableSet<Integer> starts = new TreeSet<>(structure.headingStarts());
    starts.addAll(List.of(0, layout.text().length()));
    Topics.boundaries(analysis, strengths, i -> breaks.opensParagraph(breaks.before(i)), options)
        .forEach(sentence -> starts.add(breaks.before(sentence)));
    Chunker chunker = new Chunker(layout, structure, breaks, options);
    List<Integer> cuts = chunker.cuts(List.copyOf(starts));
    Keywords keywords = new Keywords(analysis);
    List<Integer> boundaries = new ArrayList<>();
    List<Segment> segments = new ArrayList<>();
    int start = 0;
    for (int i = 0; i + 1 < cuts.size(); i++) {
      int end = cuts.get(i + 1);
      int first = layout.firstSentenceFrom(cuts.get(i));
      int next = layout.firstSentenceFrom(end);
      if (first > 0 && first < next) {
        boundaries.add(first);
      }
      if (i > 0) {
        start = chunker.startOfOverlap(Math.max(start + 1, cuts.get(i - 1)), cuts.get(i), end);
      }
      segments.add(
          new Segment(
              layout.toSource().applyAsInt(start),
              layout.toSource().applyAsInt(end),
              layout.text().substring(start, end),
              Prefix.of(structure, options, start, end),
              structure.headings(start, end),
              structure.label(start, end, true).orElse(null),
              structure.label(start, end, false).orElse(null),
              keywords.of(first, next)));
    }
    return new Segmentation(boundaries, segments);
  }

  /** Returns the index of each sentence that is the first to start in a segment, except 0. */
  public List<Integer> boundaries() {
    return boundaries;
  }

  /** Returns the segments in reading order. One of code alone has no boundary. */
  public List<Segment> segments() {
    return segments;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Segmentation that
        && boundaries.equals(that.boundaries)
        && segments.equals(that.segments);
  }

  @Override
  public int hashCode() {
    return segments.hashCode();
  }

  /** Returns a line for each segment. */
  @Override
  public String toString() {
    return segments.stream().map(Segment::toString).collect(joining("\n"));
  }
}
