package org.textcoherence.cli.output;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns offsets into lines and columns. Both count from 1, and columns count code points. */
public final class LinePositions {
  private static final Pattern LINE_END = Pattern.compile("\r\n|[\r\n]");

  private final int[] lineStarts;
  private final CodePoints codePoints;

  /** Takes the text that the offsets point into. */
  public LinePositions(String text) {
    IntStream later = LINE_END.matcher(text).results().mapToInt(MatchResult::end);
    lineStarts = IntStream.concat(IntStream.of(0), later).toArray();
    codePoints = new CodePoints(text);
  }

  /** Returns, for example, {@code 3:17}. */
  public String at(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found < 0 ? ~found - 1 : found;
    return (line + 1) + ":" + (codePoints.before(offset) - codePoints.before(lineStarts[line]) + 1);
  }
}
