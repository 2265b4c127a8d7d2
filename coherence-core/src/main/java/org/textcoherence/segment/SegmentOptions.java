package org.textcoherence.segment;

import static java.util.Objects.requireNonNull;

import java.util.function.ToIntFunction;
import org.textcoherence.api.ConfigurationException;

/** How finely to cut a text. Immutable. */
public final class SegmentOptions {
  private static final SegmentOptions DEFAULTS =
      new SegmentOptions(1, Integer.MAX_VALUE, 0, String::length);

  final double granularity;
  final int maxSize;
  final int overlap;
  final ToIntFunction<String> counter;

  private SegmentOptions(
      double granularity, int maxSize, int overlap, ToIntFunction<String> counter) {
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
          "The overlap is " + overlap + "; it must be at least 0, and less than the largest size");
    }
    this.granularity = granularity;
    this.maxSize = maxSize;
    this.overlap = overlap;
    this.counter = requireNonNull(counter, "counter");
  }

  /** Returns granularity 1, no largest size and no overlap. */
  public static SegmentOptions defaults() {
    return DEFAULTS;
  }

  /** Returns these options with finer cuts above 1, or coarser ones below. */
  public SegmentOptions withGranularity(double factor) {
    return new SegmentOptions(factor, maxSize, overlap, counter);
  }

  /** Returns these options with the largest size of a segment, its overlap included. */
  public SegmentOptions withMaxSize(int size) {
    return new SegmentOptions(granularity, size, overlap, counter);
  }

  /**
   * Returns these options with the most that each segment repeats of the one before it. It repeats
   * whole sentences if any fit, and else whole words.
   */
  public SegmentOptions withOverlap(int size) {
    return new SegmentOptions(granularity, maxSize, size, counter);
  }

  /**
   * Returns these options with sizes measured by a counter, such as of a model's tokens. By default
   * they are in UTF-16 units. The counter is called on the thread that cuts the text.
   */
  public SegmentOptions withCounter(ToIntFunction<String> size) {
    return new SegmentOptions(granularity, maxSize, overlap, size);
  }
}
