package org.textcoherence.cli.input;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's characters without the byte-order mark, read whole, by line or as a reader. */
final class TextStream extends Reader {
  /** How many times the longest record may be passed over in search of the next one. */
  private static final int MAX_SKIPPED_RECORDS = 10;

  /** Even an empty line takes as much time and memory as so many characters. */
  static final int COST_OF_A_LINE = 20;

  private final Reader in;
  private final String name;
  private final InputOptions options;
  private final EndCheck endCheck;
  private final char[] buffer = new char[1 << 15];
  private final String head;
  private int position;
  private int limit;
  private boolean ended;
  private long sinceRecord;
  private long lineNumber;
  private boolean inOverlongLine;
  private boolean afterCarriageReturn;

  TextStream(Reader in, String name, InputOptions options, EndCheck endCheck) throws IOException {
    this.in = in;
    this.name = name;
    this.options = options;
    this.endCheck = endCheck;
    while (limit < buffer.length && !ended) {
      fill();
    }
    while (position < limit && buffer[position] == '\uFEFF') {
      position++;
    }
    this.head = new String(buffer, position, limit - position);
  }

  String name() {
    return name;
  }

  InputOptions options() {
    return options;
  }

  /** Returns the first few pages, to tell the layout by. */
  String head() {
    return head;
  }

  /** Names a line for a message. */
  String place(long line) {
    return name + ", line " + line;
  }

  /** Notes that a record was read, so that the file is not given up as endless. */
  void passedRecord() {
    sinceRecord = 0;
  }

  /** Returns all the rest, or throws the problem as soon as that is longer than the maximum. */
  String rest(int max, String problem) throws IOException {
    StringBuilder text = new StringBuilder();
    while (hasMore()) {
      text.append(buffer, position, limit - position);
      position = limit;
      passedRecord();
      if (text.length() > max) {
        throw new IOException(problem);
      }
    }
    // DOS ended a text file with Ctrl-Z, and "copy a+b" still does.
    boolean endMark = !text.isEmpty() && text.charAt(text.length() - 1) == 0x1A;
    return text.substring(0, text.length() - (endMark ? 1 : 0));
  }

  /** Returns the next line, whatever ends it, or null. One past the limit is cut just after it. */
  @Nullable Line line() throws IOException {
    while (inOverlongLine && hasMore()) {
      inOverlongLine = !passLineEnd();
    }
    if (afterCarriageReturn && hasMore() && buffer[position] == '\n') {
      position++;
    }
    afterCarriageReturn = false;
    if (!hasMore()) {
      return null;
    }
    sinceRecord += COST_OF_A_LINE;
    StringBuilder text = new StringBuilder();
    boolean complete = false;
    while (!complete && !inOverlongLine && hasMore()) {
      int start = position;
      complete = passLineEnd();
      text.append(buffer, start, position - start - (complete ? 1 : 0));
      inOverlongLine = !complete && text.length() > options.maxRecord();
    }
    // Files that were joined may have a byte-order mark or a Ctrl-Z at the start of any line.
    boolean marked = !text.isEmpty() && (text.charAt(0) == '\uFEFF' || text.charAt(0) == 0x1A);
    return new Line(++lineNumber, text.substring(marked && !inOverlongLine ? 1 : 0));
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    if (!hasMore()) {
      return -1;
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(buffer, position, target, offset, count);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private boolean passLineEnd() {
    while (position < limit) {
      char c = buffer[position++];
      if (c == '\n' || c == '\r') {
        afterCarriageReturn = c == '\r';
        return true;
      }
    }
    return false;
  }

  private boolean hasMore() throws IOException {
    while (position == limit && !ended) {
      if (sinceRecord > (long) MAX_SKIPPED_RECORDS * Math.max(options.maxRecord(), buffer.length)) {
        throw new IOException(
            "no record ends far past the limit, so the rest of the file was not read;"
                + " split it, or raise --max-record");
      }
      position = 0;
      limit = 0;
      fill();
    }
    if (position == limit) {
      endCheck.run();
    }
    return position < limit;
  }

  private void fill() throws IOException {
    int count = in.read(buffer, limit, buffer.length - limit);
    ended = count < 0;
    limit += Math.max(count, 0);
    sinceRecord += Math.max(count, 0);
  }

  /** A line without its ending, and its number from 1. */
  record Line(long number, String text) {
    private static final Pattern FILLER = Pattern.compile("(```\\w*+)?");

    /** Returns whether this is blank, or the fence around records that were copied from a chat. */
    boolean isFiller() {
      return FILLER.matcher(Names.trim(text)).matches();
    }
  }

  /** Throws if the file ended too soon. */
  @FunctionalInterface
  interface EndCheck {
    void run() throws IOException;
  }
}
