package org.textcoherence.io;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip or zstd, and holds back a fault until the records before it have been read. */
final class Unpacked extends FilterInputStream {
  /** The window of {@code zstd --long=31}, with which the largest corpora are packed. */
  private static final int LONGEST_WINDOW = 31;

  private final String method;
  private @Nullable IOException fault;

  private Unpacked(InputStream in, String method) {
    super(in);
    this.method = method;
  }

  /** Returns null if the media type is not one of the two. */
  static @Nullable Unpacked of(InputStream stored, String type) throws IOException {
    return switch (type) {
      case "application/gzip" ->
          new Unpacked(new GZIPInputStream(neverIdle(stored), 1 << 13), "gzip");
      case "application/zstd" -> new Unpacked(zstd(stored), "zstd");
      default -> null;
    };
  }

  @Override
  public int read(byte[] bytes, int offset, int length) {
    try {
      return fault == null ? in.read(bytes, offset, length) : -1;
    } catch (IOException e) {
      fault = e;
      return -1;
    }
  }

  /** Throws if the end that was reached is not the true one. */
  void checkComplete() throws IOException {
    if (fault != null) {
      boolean cut =
          fault instanceof EOFException || String.valueOf(fault.getMessage()).contains("Truncated");
      throw new IOException(
          "the "
              + method
              + " data is "
              + (cut ? "truncated" : "damaged")
              + "; copy or download it again",
          fault);
    }
  }

  private static InputStream zstd(InputStream stored) throws IOException {
    try {
      return new ZstdInputStreamNoFinalizer(stored).setLongMax(LONGEST_WINDOW);
    } catch (LinkageError e) {
      throw new IOException(
          "zstd's native library cannot be loaded here; unpack the file first", e);
    }
  }

  /** Otherwise a pause in a pipe between two joined gzip files would pass for the end. */
  private static InputStream neverIdle(InputStream stored) {
    return new FilterInputStream(stored) {
      @Override
      public int available() {
        return 1;
      }
    };
  }
}
