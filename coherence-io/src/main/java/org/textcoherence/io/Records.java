package org.textcoherence.io;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The documents of one file. A bad record is a failed entry, and an exception ends the file. */
@FunctionalInterface
interface Records {
  /** Returns the next entry, or null at the end. */
  @Nullable Entry next() throws IOException;

  static Records of(Entry only) {
    Iterator<Entry> entries = List.of(only).iterator();
    return () -> entries.hasNext() ? entries.next() : null;
  }
}
