package org.textcoherence.io;

import com.google.common.io.ByteSource;
import java.util.List;

/**
 * A record as its file stores it.
 *
 * @param lines its lines, of which only a file's last lacks its ending
 */
record RawRecord(Layout layout, List<Line> lines) {
  /**
   * What the records of one file share.
   *
   * @param kind equal for files whose records can stand in one file
   * @param header the bytes that must come first: any byte-order mark, and a table's header
   */
  record Layout(String kind, ByteSource header, Decoder decoder) {}

  long size() {
    return lines.stream().mapToLong(line -> line.text().length()).sum();
  }
}
