package org.textcoherence.io;

import java.io.IOException;
import java.io.Reader;

/** Text that is made piece by piece. */
@FunctionalInterface
interface TextChunks {
  /** Returns the next piece, or "" at the end. */
  String next() throws IOException;

  /** Returns a reader that asks for a piece only when it needs one, and closes nothing. */
  static Reader reader(TextChunks pieces) {
    return new Reader() {
      private String piece = "";
      private int position;

      @Override
      public int read(char[] target, int offset, int length) throws IOException {
        if (position == piece.length()) {
          piece = pieces.next();
          position = 0;
        }
        int count = Math.min(length, piece.length() - position);
        piece.getChars(position, position + count, target, offset);
        position += count;
        return piece.isEmpty() ? -1 : count;
      }

      @Override
      public void close() {}
    };
  }
}
