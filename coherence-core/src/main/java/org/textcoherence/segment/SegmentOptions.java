package org.textcoherence.segment;

import static java.util.Objects.requireNonNull;

import java.util.function.ToIntFunction;
import org.textcoherence.api.ConfigurationException;

/** How finely to cut a text. Immutable. */
public final class SegmentOptions {
  /** The largest size unless another is given, which a usual embedding model reads whole. */
  public static final int DEFAULT_MAX_SIZE = 2000;

  private static final SegmentOptions DEFAULTS =
      new SegmentOptions(1, DEFAULT_MAX_SIZE, 0, String::length, false, false);

  final double granularity;
  final int maxSize;
  final int overlap;
  final boolean prefix;
  final boolean stripTags;
  private final ToIntFunction<String> counter;

  private SegmentOptions(
      double granularity,
      int maxSize,
      int overlap,
      ToIntFunction<String> counter,
      boolean prefix,
      boolean stripTags) {
    if (!(granularity > 0 && Double.isFinite(granularity))) {
      throw new ConfigurationException(
          "The granularity is "
              + granularity
              + "; give a number above 0, such as 2 for finer cuts");
    } else if (maxSize < 1) {
      throw new ConfigurationException(
          "The largest size is " + maxSize + "; it must be at least 1");
    } else if (overlap < 0 || overlap >= maxSize) {
      throw new ConfigurationException(
          "The overlap is "
              + overlap
              + "; it must be at least 0, and less than the largest size, which is "
              + maxSize);
    }
    this.granularity = granularity;
    this.maxSize = maxSize;
    this.overlap = overlap;
    this.counter = requireNonNull(counter, "counter");
    this.prefix = prefix;
    this.stripTags = stripTags;
  }

  /** Returns granularity 1, a largest size of 2,000, and no overlap or prefix. */
  public static SegmentOptions defaults() {
    return DEFAULTS;
  }

  /** Returns these options with finer cuts above 1, or coarser ones below. */
  public SegmentOptions withGranularity(double factor) {
    return new SegmentOptions(factor, maxSize, overlap, counter, prefix, stripTags);
  }

  /**
   * Returns these options with the largest size of a segment, its overlap and prefix included.
   * {@link Integer#MAX_VALUE} leaves sizes and paragraphs out of account, and cuts by heading and
   * subject alone.
   */
  public SegmentOptions withMaxSize(int size) {
    return new SegmentOptions(granularity, size, overlap, counter, prefix, stripTags);
  }

  /**
   * Returns these options with the most that each segment repeats of the one before it, within a
   * section. It repeats whole sentences if any fit, and else whole words.
   */
  public SegmentOptions withOverlap(int size) {
    return new SegmentOptions(granularity, maxSize, size, counter, prefix, stripTags);
  }

  /**
   * Returns these options with sizes measured by a counter, such as of a model's tokens. By default
   * they are in UTF-16 units. The counter is called on the thread that cuts the text.
   */
  public SegmentOptions withCounter(ToIntFunction<String> size) {
    return new SegmentOptions(granularity, maxSize, overlap, size, prefix, stripTags);
  }

  /** Returns these options with or without a {@link Segment#prefix()}, within the largest size. */
  public SegmentOptions withPrefix(boolean on) {
    return new SegmentOptions(granularity, maxSize, overlap, counter, on, stripTags);
  }

  /**
   * Returns these options with segments of HTML that hold its readable text, or else its source.
   * Sizes then measure that text, and offsets still point into the source.
   */
  public SegmentOptions withTagsStripped(boolean on) {
    return new SegmentOptions(granularity, maxSize, overlap, counter, prefix, on);
  }

  boolean hasLimit() {
    return maxSize < Integer.MAX_VALUE;
  }

  int sizeOf(String text) {
    return counter.applyAsInt(text);
  }
}
