package org.textcoherence.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ObservableInputStream;

/** Reads all members of a gzip file. Java's own reader takes a bad later header for the end. */
final class GzipStream extends GZIPInputStream {
  private static final int TRAILER_BYTES = 8;

  private final Seen seen;
  private long filled;

  GzipStream(InputStream stored) throws IOException {
    this(stored, new Seen());
  }

  private GzipStream(InputStream stored, Seen seen) throws IOException {
    super(
        new ObservableInputStream(stored, seen) {
          /** Otherwise a pause in a pipe between two members would pass for the end. */
          @Override
          public int available() {
            return 1;
          }
        },
        1 << 13);
    this.seen = seen;
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    filled = seen.bytes;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = super.read(bytes, offset, length);
    if (count < 0) {
      boolean cut = seen.ended;
      IOUtils.consume(in);
      // Zeros are padding, as tapes and some object stores add it.
      if (seen.beforePadding > filled - inf.getRemaining() + TRAILER_BYTES) {
        throw cut ? new EOFException() : new ZipException("Not in GZIP format");
      }
    }
    return count;
  }

  /** What has been read of the packed bytes. */
  private static final class Seen extends ObservableInputStream.Observer {
    long bytes;
    long beforePadding;
    boolean ended;

    @Override
    public void data(int value) {
      bytes++;
      beforePadding = value == 0 ? beforePadding : bytes;
    }

    @Override
    public void data(byte[] buffer, int offset, int length) {
      for (int i = offset; i < offset + length; i++) {
        data(buffer[i]);
      }
    }

    @Override
    public void finished() {
      ended = true;
    }
  }
}
