package org.textcoherence.lines;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;

/** Numbered lines with any line ending. Unlike a BufferedReader, it never holds an endless one. */
public final class NumberedLines {
  private final Reader in;
  private final String source;
  private final long maxLength;
  private final char[] buffer = new char[8192];
  private int position;
  private int limit;
  private long number;
  private boolean afterCarriageReturn;
  private boolean overlong;
  private boolean ended;

  /** Reads a source, whose name is for messages. */
  public NumberedLines(Reader in, String source, long maxLength) {
    this.in = in;
    this.source = source;
    this.maxLength = maxLength;
  }

  /** Returns the next line, or null at the end. An overlong line is cut short. */
  public @Nullable String next() {
    if (overlong) {
      skipRestOfLine();
    }
    if (afterCarriageReturn && hasMore() && buffer[position] == '\n') {
      position++;
    }
    afterCarriageReturn = false;
    if (!hasMore()) {
      return null;
    }
    number++;
    ended = false;
    // Files that were joined with cat may have a byte-order mark on any line.
    if (buffer[position] == '\uFEFF') {
      position++;
    }
    StringBuilder line = new StringBuilder();
    while (hasMore() && !overlong) {
      int start = position;
      ended = findLineEnd();
      line.append(buffer, start, position - start - (ended ? 1 : 0));
      if (ended) {
        break;
      }
      overlong = line.length() > maxLength;
    }
    return line.toString();
  }

  /** Returns whether the current line was cut short. */
  public boolean isOverlong() {
    return overlong;
  }

  /** Returns whether a line break ends the current line. */
  public boolean isEnded() {
    return ended;
  }

  /** Returns the number of the current line, from 1. */
  public long number() {
    return number;
  }

  /** Describes a problem on the current line. */
  public InvalidInputException fault(String problem) {
    return fault(number, problem);
  }

  /** Describes a problem on an earlier line. */
  public InvalidInputException fault(long line, String problem) {
    return InvalidInputException.at(source, line, problem);
  }

  private void skipRestOfLine() {
    while (overlong && hasMore()) {
      overlong = !findLineEnd();
    }
  }

  private boolean findLineEnd() {
    while (position < limit) {
      char c = buffer[position++];
      if (c == '\n' || c == '\r') {
        afterCarriageReturn = c == '\r';
        return true;
      }
    }
    return false;
  }

  private boolean hasMore() {
    try {
      while (position == limit) {
        limit = in.read(buffer);
        position = 0;
      }
      return limit > 0;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + source + ": " + e.getMessage(), e);
    }
  }
}
