package org.textcoherence.cli.input;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip, and holds back a fault until the records before it have been read. */
final class Gunzip extends GZIPInputStream {
  private @Nullable IOException fault;

  Gunzip(InputStream in) throws IOException {
    super(
        new FilterInputStream(in) {
          // Otherwise a pause in a pipe between two joined gzip files would pass for the end.
          @Override
          public int available() {
            return 1;
          }
        },
        1 << 13);
  }

  static boolean isGzip(byte[] head) {
    return head.length >= 2 && head[0] == 0x1F && head[1] == (byte) 0x8B;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) {
    try {
      return fault == null ? super.read(bytes, offset, length) : -1;
    } catch (IOException e) {
      fault = e;
      return -1;
    }
  }

  /** Throws if the end that was reached is not the true one. */
  void checkComplete() throws IOException {
    if (fault != null) {
      String state = fault instanceof EOFException ? "truncated" : "damaged";
      throw new IOException("the gzip data is " + state + "; copy or download it again", fault);
    }
  }
}
