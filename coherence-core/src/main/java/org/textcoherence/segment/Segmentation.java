package org.textcoherence.segment;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.explain.Explanation;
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
   * @param explanation of the same text
   * @throws InvalidInputException if the text is a bare grid
   */
  public static Segmentation of(Text text, Explanation explanation, SegmentOptions options) {
    if (text.grid().isPresent()) {
      throw new InvalidInputException("A bare grid has no words to cut; give the text itself");
    }
    Seams seams = Seams.of(text, explanation);
    String source = seams.source();
    if (source.isBlank()) {
      return new Segmentation(List.of(), List.of());
    }
    NavigableSet<Integer> starts = new TreeSet<>(seams.headings());
    starts.addAll(List.of(0, source.length()));
    Topics.boundaries(explanation, options.granularity)
        .forEach(sentence -> starts.add(seams.before(sentence)));
    Sizing sizing = new Sizing(seams, options);
    List<Integer> cuts = sizing.cutsWithin(List.copyOf(starts));
    Subjects subjects = new Subjects(explanation.analysis());
    List<Integer> boundaries = new ArrayList<>();
    List<Segment> segments = new ArrayList<>();
    for (int i = 0; i + 1 < cuts.size(); i++) {
      int end = cuts.get(i + 1);
      int first = seams.firstSentenceFrom(cuts.get(i));
      int next = seams.firstSentenceFrom(end);
      if (first > 0 && first < next) {
        boundaries.add(first);
      }
      int start = i == 0 ? 0 : sizing.startOfOverlap(cuts.get(i - 1), cuts.get(i), end);
      segments.add(new Segment(start, source.substring(start, end), subjects.of(first, next)));
    }
    return new Segmentation(boundaries, segments);
  }

  /** Returns the index of each sentence that is the first to start in a segment, except 0. */
  public List<Integer> boundaries() {
    return boundaries;
  }

  /** Returns the segments in reading order. One of code or headings alone has no boundary. */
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
