package org.textcoherence.io;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts bytes into lines before it decodes them, so that each can be written back as it was. A line
 * that is too long to hold waits in a temporary file.
 */
final class LineReader {
  /** No charset needs more bytes for a UTF-16 unit. */
  static final int MOST_BYTES_PER_CHARACTER = 4;

  private final InputStream in;
  private final Decoder decoder;
  private final int maxLength;
  private final Consumer<Path> temporary;
  private final byte[] lineFeed;
  private final byte[] carriageReturn;
  private final int width;
  private final byte[] buffer = new byte[1 << 15];
  private int position;
  private int limit;
  private long number;
  private int ending;

  LineReader(InputStream in, Decoder decoder, int maxLength, Consumer<Path> temporary) {
    this.in = in;
    this.decoder = decoder;
    this.maxLength = maxLength;
    this.temporary = temporary;
    this.lineFeed = decoder.unit('\n');
    this.carriageReturn = decoder.unit('\r');
    this.width = lineFeed.length;
  }

  /** Returns the next line, whatever ends it, or null. */
  @Nullable Line next() throws IOException {
    if (!hasMore()) {
      return null;
    }
    ByteArrayOutputStream held = new ByteArrayOutputStream();
    int length = copy(held);
    byte[] bytes = held.toByteArray();
    String text = decoder.decode(bytes, length);
    ByteSource all = ByteSource.wrap(bytes);
    if (ending == 0 && hasMore()) {
      all = spill(bytes);
    }
    // Files that were joined may have a byte-order mark or a Ctrl-Z at the start of any line.
    boolean marked = text.startsWith("\uFEFF") || text.startsWith("\u001A");
    return new Line(
        ++number, marked ? text.substring(1) : text, all, ending > 0, text.length() > maxLength);
  }

  /** Copies a line, or enough to show that it is overlong, and returns its length less the end. */
  private int copy(ByteArrayOutputStream held) throws IOException {
    long most = Math.min(1 << 30, (maxLength + 1L) * MOST_BYTES_PER_CHARACTER);
    long check = maxLength;
    ending = 0;
    while (ending == 0 && hasMore() && held.size() < most) {
      if (held.size() > check) {
        // Most overlong lines show it long before they fill four bytes a character.
        if (held.toString(decoder.charset()).length() > maxLength + 3) {
          break;
        }
        check += maxLength;
      }
      copyPiece(held);
    }
    return held.size() - ending;
  }

  private ByteSource spill(byte[] start) throws IOException {
    Path file = Files.createTempFile("coherence-", ".record");
    temporary.accept(file);
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(start);
      while (ending == 0 && hasMore()) {
        copyPiece(out);
      }
    }
    return MoreFiles.asByteSource(file);
  }

  /** Copies up to the end of the line or of the buffer. */
  private void copyPiece(OutputStream out) throws IOException {
    int start = position;
    while (position < limit && !isAt(lineFeed) && !isAt(carriageReturn)) {
      position = Math.min(limit, position + width);
    }
    boolean returns = isAt(carriageReturn);
    ending = position < limit ? width : 0;
    position += ending;
    out.write(buffer, start, position - start);
    if (returns && hasMore() && isAt(lineFeed)) {
      out.write(lineFeed);
      position += width;
      ending += width;
    }
  }

  private boolean isAt(byte[] unit) {
    return position + width <= limit
        && buffer[position] == unit[0]
        && Arrays.equals(buffer, position, position + width, unit, 0, width);
  }

  /** The buffer only ever ends inside a unit where the file does. */
  private boolean hasMore() throws IOException {
    if (position == limit) {
      position = 0;
      limit = 0;
      limit = Math.max(0, in.read(buffer));
      limit += in.readNBytes(buffer, limit, Math.floorMod(-limit, width));
    }
    return position < limit;
  }
}
