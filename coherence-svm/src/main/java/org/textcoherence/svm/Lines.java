package org.textcoherence.svm;

import java.io.IOException;
import java.io.Reader;
import org.textcoherence.api.InvalidInputException;

/** A cursor over numbered lines of bounded length, each split into content and comment. */
final class Lines {
  private static final int MAX_LENGTH = 1 << 24;
  private static final int MAX_QUOTED = 40;
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final Reader in;
  private final String source;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private int position;
  private int limit;
  private long number;
  private boolean afterCarriageReturn;
  private boolean terminated;

  Lines(Reader in, String source) {
    this.in = in;
    this.source = source;
  }

  /** Moves to the next line that is neither blank nor only a comment, if there is one. */
  boolean advanceToContent() throws IOException {
    while (advance()) {
      if (!content().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  String content() {
    int hash = line.indexOf("#");
    return line.substring(0, hash < 0 ? line.length() : hash).strip();
  }

  String comment() {
    int hash = line.indexOf("#");
    return hash < 0 ? "" : line.substring(hash + 1);
  }

  /** Returns whether the line is known to be whole, since a comment or a line break ends it. */
  boolean isWhole() {
    return terminated || line.indexOf("#") >= 0;
  }

  InvalidInputException fault(String problem) {
    return InvalidInputException.at(source, number, problem);
  }

  /** Makes a piece of the file, which may be binary or huge, fit for a message. */
  static String quote(String text) {
    String shown = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }

  /** Moves to the next line, if there is one. */
  boolean advance() throws IOException {
    line.setLength(0);
    number++;
    terminated = false;
    while (!terminated && fill()) {
      char c = buffer[position++];
      boolean skipped =
          (c == '\n' && afterCarriageReturn) || (c == BYTE_ORDER_MARK && line.isEmpty());
      afterCarriageReturn = c == '\r';
      terminated = !skipped && (c == '\n' || c == '\r');
      if (!skipped && !terminated && line.append(c).length() > MAX_LENGTH) {
        throw fault("the line is longer than " + MAX_LENGTH + " characters. Check the path");
      }
    }
    return terminated || !line.isEmpty();
  }

  private boolean fill() throws IOException {
    if (position >= limit) {
      position = 0;
      limit = in.read(buffer);
    }
    return position < limit;
  }
}
