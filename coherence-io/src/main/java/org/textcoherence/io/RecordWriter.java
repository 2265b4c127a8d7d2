package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Set;

/**
 * Writes entries as their files store them, even those that could not be read: JSONL lines and
 * table rows byte for byte, the latter under their header. Of any other document it writes the id,
 * which for a whole file is its path. It is not thread-safe, and never closes the stream.
 */
public final class RecordWriter {
  private static final String IDS = "ids";

  private final OutputStream out;
  private final Set<String> kinds = new HashSet<>();
  private String kind = "";

  /** Writes to the stream. */
  public RecordWriter(OutputStream out) {
    this.out = out;
  }

  /**
   * Writes an entry, before the stream that gave it is closed. One that {@linkplain
   * Entry#isRecord() is no record} leaves nothing.
   */
  public void write(Entry entry) throws IOException {
    RawRecord original = entry.original();
    if (original != null) {
      start(original.layout());
      for (Line line : original.lines()) {
        line.bytes().copyTo(out);
        if (!line.hasEnding()) {
          out.write(original.layout().decoder().unit('\n'));
        }
      }
    } else if (entry.isRecord()) {
      kind = IDS;
      kinds.add(kind);
      out.write(
          (CharMatcher.javaIsoControl().replaceFrom(entry.id(), '\uFFFD') + "\n").getBytes(UTF_8));
    }
  }

  /** Passes over an entry. The first one leaves its header, so that no rows still make a table. */
  public void skip(Entry entry) throws IOException {
    RawRecord original = entry.original();
    if (original != null && kinds.isEmpty()) {
      start(original.layout());
    }
  }

  /** Returns whether the output mixes formats, encodings or headers, and so is no one file. */
  public boolean isMixed() {
    return kinds.size() > 1;
  }

  private void start(RawRecord.Layout layout) throws IOException {
    if (!layout.kind().equals(kind)) {
      kind = layout.kind();
      kinds.add(kind);
      layout.header().copyTo(out);
    }
  }
}
