package org.textcoherence.cli.command;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.Printable;
import org.textcoherence.io.Entry;
import org.textcoherence.io.RecordWriter;

/** The kept and the rejected records. Both end whole and at one record, even on a signal. */
final class FilterOutputs implements Closeable {
  /** A reader of standard output that has stopped reading must not keep the process alive. */
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final Console console;
  private final RecordWriter kept;
  private final @Nullable Path rejectsFile;
  private final Lock writing = new ReentrantLock();
  private final Thread onSignal = new Thread(this::stop);
  private OutputStream rejectsOut = OutputStream.nullOutputStream();
  private @Nullable RecordWriter rejected;
  private long keptCount;
  private long rejectedCount;
  private long unreadFiles;

  /** Without a file, the rejected records are dropped. */
  FilterOutputs(Console console, @Nullable Path rejectsFile) {
    this.console = console;
    this.kept = new RecordWriter(console.bytesOut());
    this.rejectsFile = rejectsFile;
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  void write(Entry entry, boolean passes) throws IOException {
    writing.lock();
    try {
      if (!entry.isRecord()) {
        unreadFiles++;
        return;
      }
      (passes ? kept : rejected()).write(entry);
      (passes ? rejected() : kept).skip(entry);
      rejectsOut.flush();
      console.bytesOut().flush();
      keptCount += passes ? 1 : 0;
      rejectedCount += passes ? 0 : 1;
    } finally {
      writing.unlock();
    }
  }

  /** Says what was written, once all input has been seen. */
  void finish() throws IOException {
    if (unreadFiles > 0) {
      console.say(
          "the rest of "
              + (unreadFiles == 1 ? "the file" : "each of the " + unreadFiles + " files")
              + " that could not be read is in neither output");
    }
    // An input without records still leaves a file of rejects, unless it was not read.
    boolean opens = unreadFiles == 0 || keptCount + rejectedCount > 0;
    if (opens && (rejected().isMixed() || kept.isMixed())) {
      console.say("the output mixes formats, encodings or headers; filter one kind at a time");
    }
    console.say(counts());
  }

  @Override
  public void close() throws IOException {
    writing.lock();
    try {
      rejectsOut.close();
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException expected) {
      // A signal has come just now, and its hook finds the file closed.
    } finally {
      writing.unlock();
    }
  }

  /** The file is opened at the first record, so a false start spares it. */
  private RecordWriter rejected() throws IOException {
    if (rejected == null) {
      if (rejectsFile != null) {
        OutputStream stored = new FileOutputStream(rejectsFile.toFile());
        boolean packed = rejectsFile.toString().matches("(?i).*\\.gz");
        rejectsOut = new BufferedOutputStream(packed ? new GZIPOutputStream(stored) : stored);
      }
      rejected = new RecordWriter(rejectsOut);
    }
    return rejected;
  }

  /** Keeps the lock, so that no more is written before the process ends. */
  private void stop() {
    boolean betweenRecords = Uninterruptibles.tryLockUninterruptibly(writing, TIMEOUT);
    try {
      rejectsOut.close();
    } catch (IOException e) {
      console.say("cannot write the rejected records: " + e.getMessage());
    }
    console.say(
        "stopped by a signal; "
            + counts()
            + "; the rest of the input is in neither output"
            + (betweenRecords ? "" : ", and a record that nobody read may be cut short"));
  }

  private String counts() {
    return String.format(
        Locale.ROOT,
        "kept %,d of %s, rejected %,d",
        keptCount,
        Printable.count(keptCount + rejectedCount, "document"),
        rejectedCount);
  }
}
