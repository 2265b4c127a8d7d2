package org.textcoherence.svm;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.lines.NumberedLines;

/** A cursor over numbered lines of bounded length, each split into content and comment. */
final class CommentedLines {
  private static final int MAX_LENGTH = 1 << 24;
  private static final int MAX_QUOTED = 40;

  private final NumberedLines lines;
  private String line = "";
  private long number;

  CommentedLines(Reader in, String source) {
    this.lines = new NumberedLines(in, source, MAX_LENGTH);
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
    return lines.isEnded() || line.indexOf("#") >= 0;
  }

  InvalidInputException fault(String problem) {
    return lines.fault(number, problem);
  }

  /** Makes a piece of the file, which may be binary or huge, fit for a message. */
  static String quote(String text) {
    String shown = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }

  /** Moves to the next line, if there is one. */
  boolean advance() throws IOException {
    number++;
    String next;
    try {
      next = lines.next();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    line = next == null ? "" : next;
    if (line.length() > MAX_LENGTH) {
      throw fault("the line is longer than " + MAX_LENGTH + " characters. Check the path");
    }
    return next != null;
  }
}
