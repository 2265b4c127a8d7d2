package org.textcoherence.io;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip or zstd, and holds back a fault until the records before it have been read. */
final class Decompressor extends FilterInputStream {
  /** The window of {@code zstd --long=31}, with which the largest corpora are packed. */
  private static final int LONGEST_WINDOW = 31;

  private final String method;
  private @Nullable IOException fault;

  private Decompressor(InputStream in, String method) {
    super(in);
    this.method = method;
  }

  /** Returns null if the first four bytes are those of neither method. */
  static @Nullable Decompressor of(InputStream stored, byte[] start) throws IOException {
    String magic = HexFormat.of().formatHex(start);
    if (magic.startsWith("1f8b")) {
      return new Decompressor(new GzipStream(stored), "gzip");
    }
    // A zstd file may open with a frame that is to be skipped, as those of pzstd do.
    return magic.matches("28b52ffd|5.2a4d18") ? new Decompressor(zstd(stored), "zstd") : null;
  }

  /** A buffer that was told of more would wait for it. */
  @Override
  public int available() {
    return 0;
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
}
