package org.textcoherence.cli.output;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns Java's offsets, which count UTF-16 units, into JSON's, which count code points. */
public final class CodePoints {
  private final int[] lowSurrogates;

  /** Takes the text that the offsets point into. */
  public CodePoints(String text) {
    lowSurrogates =
        IntStream.range(1, text.length())
            .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
            .toArray();
  }

  /** Returns the fields "start" and "end". */
  public Fields span(int start, int end) {
    return Fields.of("start", before(start)).with("end", before(end));
  }

  /** Returns how many code points stand before an offset. */
  public int before(int offset) {
    int found = Arrays.binarySearch(lowSurrogates, offset);
    return offset - (found < 0 ? -found - 1 : found);
  }
}
