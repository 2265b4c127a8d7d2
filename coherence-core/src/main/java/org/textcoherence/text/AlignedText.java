package org.textcoherence.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Text that was derived from another, with the alignment of each character to its origin. After any
 * number of steps it still answers with offsets into the first text, the source.
 */
final class AlignedText {
  private final String text;
  private final @Nullable AlignedText parent;
  private final Runs runs;
  private final Map<Integer, Integer> markupStarts;
  private final Map<Integer, Integer> markupEnds;

  private AlignedText(String text, @Nullable Builder builder) {
    this.text = text;
    this.parent = builder == null ? null : builder.parent;
    this.runs = builder == null ? new Runs() : builder.runs;
    this.markupStarts = builder == null ? Map.of() : builder.markupStarts;
    this.markupEnds = builder == null ? Map.of() : builder.markupEnds;
  }

  static AlignedText of(String source) {
    return new AlignedText(source, null);
  }

  String text() {
    return text;
  }

  String source() {
    return parent == null ? text : parent.source();
  }

  /** Starts a text that is derived from this one. */
  Builder derive() {
    return new Builder(this);
  }

  /** Returns where the character at the offset starts in the source. */
  int start(int offset) {
    return parent == null ? offset : parent.start(runs.start(offset));
  }

  /** Returns where the character before the offset ends in the source. */
  int end(int offset) {
    return parent == null ? offset : parent.end(runs.end(offset));
  }

  /** As {@link #start}, but before any markup that opens there. */
  int outerStart(int offset) {
    return parent == null
        ? offset
        : parent.outerStart(markupStarts.getOrDefault(offset, runs.start(offset)));
  }

  /** As {@link #end}, but after any markup that closes there. */
  int outerEnd(int offset) {
    return parent == null
        ? offset
        : parent.outerEnd(markupEnds.getOrDefault(offset, runs.end(offset)));
  }

  /** Reads the parent from left to right. All offsets that it takes are the parent's. */
  static final class Builder {
    private final AlignedText parent;
    private final StringBuilder text = new StringBuilder();
    private final Runs runs = new Runs();
    private final Map<Integer, Integer> markupStarts = new HashMap<>();
    private final Map<Integer, Integer> markupEnds = new HashMap<>();
    private int position;

    private Builder(AlignedText parent) {
      this.parent = parent;
    }

    /** Returns the length of the text so far. */
    int length() {
      return text.length();
    }

    /** Returns how far the parent has been read. */
    int position() {
      return position;
    }

    String since(int mark) {
      return text.substring(mark);
    }

    /** Passes over the parent up to the offset. */
    void skipTo(int offset) {
      position = Math.max(position, offset);
    }

    /** Copies the parent up to the offset. */
    void copyTo(int offset) {
      if (offset > position) {
        runs.add(text.length(), offset - position, position, offset);
        text.append(parent.text, position, offset);
        position = offset;
      }
    }

    /** Adds a piece that stands for the parent up to the offset. */
    void put(String piece, int offset) {
      int end = Math.max(position, offset);
      if (!piece.isEmpty()) {
        runs.add(text.length(), piece.length(), position, end);
        text.append(piece);
      }
      position = end;
    }

    /** Copies up to {@code start}, and adds a piece in place of {@code [start, end)}. */
    void replace(int start, int end, String piece) {
      copyTo(start);
      put(piece, end);
    }

    /** Notes that markup at {@code [start, end)} encloses the text from the mark on. */
    void enclose(int mark, int start, int end) {
      if (mark < length() && start < end) {
        markupStarts.put(mark, start);
        attach(end);
      }
    }

    /** Notes that what was left out up to the offset belongs to the text so far. */
    void attach(int offset) {
      markupEnds.put(length(), offset);
    }

    /** Takes back the text from the mark on. */
    void truncate(int mark) {
      for (int i = mark; i < length(); i++) {
        markupStarts.remove(i);
        markupEnds.remove(i + 1);
      }
      runs.truncate(mark);
      text.setLength(mark);
    }

    AlignedText build() {
      return parent.text.contentEquals(text) ? parent : new AlignedText(text.toString(), this);
    }

    /** Returns the parent with the replacements that were made. */
    AlignedText buildWithRest() {
      if (position == 0 && text.isEmpty()) {
        return parent;
      }
      copyTo(parent.text.length());
      return build();
    }
  }

  /** A run as long as its origin maps character for character, and any other as a whole. */
  private static final class Runs {
    private int[] offsets = new int[4];
    private int[] starts = new int[4];
    private int[] ends = new int[4];
    private int count;
    private int length;

    void add(int offset, int size, int start, int end) {
      if (count > 0 && size == end - start && isEven(count - 1) && ends[count - 1] == start) {
        ends[count - 1] = end;
      } else {
        if (count == offsets.length) {
          offsets = Arrays.copyOf(offsets, 2 * count);
          starts = Arrays.copyOf(starts, 2 * count);
          ends = Arrays.copyOf(ends, 2 * count);
        }
        offsets[count] = offset;
        starts[count] = start;
        ends[count++] = end;
      }
      length = offset + size;
    }

    void truncate(int offset) {
      while (count > 0 && offsets[count - 1] >= offset) {
        length = offsets[--count];
      }
      if (count > 0 && isEven(count - 1)) {
        ends[count - 1] -= length - offset;
      }
      length = offset;
    }

    int start(int offset) {
      if (offset >= length) {
        return end(length);
      }
      int run = runAt(offset);
      return starts[run] + (isEven(run) ? offset - offsets[run] : 0);
    }

    int end(int offset) {
      if (offset == 0) {
        return 0;
      }
      int run = runAt(offset - 1);
      return isEven(run) ? starts[run] + offset - offsets[run] : ends[run];
    }

    private int runAt(int offset) {
      int found = Arrays.binarySearch(offsets, 0, count, offset);
      return found >= 0 ? found : -found - 2;
    }

    private boolean isEven(int run) {
      return (run + 1 < count ? offsets[run + 1] : length) - offsets[run]
          == ends[run] - starts[run];
    }
  }
}
