package org.textcoherence.cli.input;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.io.Closeables;
import com.google.common.io.CountingInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;

/** The documents of all the files that a command was given, in order, read one at a time. */
public final class Entries extends AbstractIterator<Entry> implements AutoCloseable {
  private final InputOptions options;
  private final Iterator<Source> sources;
  private long finishedBytes;
  private @Nullable Reading reading;

  Entries(Iterator<Source> sources, InputOptions options) {
    this.sources = sources;
    this.options = options;
  }

  /** Returns how many of the {@link Sources#bytes()} have been read. */
  public long bytesRead() {
    return finishedBytes + (reading == null ? 0 : reading.bytesRead());
  }

  @Override
  protected @Nullable Entry computeNext() {
    while (reading != null || sources.hasNext()) {
      if (reading == null) {
        reading = new Reading(sources.next());
      }
      Source source = reading.source;
      try {
        Entry entry = reading.next();
        if (entry != null) {
          return entry;
        }
        close();
      } catch (IOException e) {
        return giveUp(source, source.explain(e));
      } catch (UncheckedIOException e) {
        return giveUp(source, source.explain(requireNonNull(e.getCause())));
      } catch (InvalidInputException e) {
        return giveUp(source, String.valueOf(e.getMessage()));
      }
    }
    return endOfData();
  }

  private Entry giveUp(Source source, String problem) {
    close();
    return Entry.failed(source.name(), problem);
  }

  /** Closes the file that is being read. */
  @Override
  public void close() {
    if (reading != null) {
      finishedBytes += reading.bytesRead();
      Closeables.closeQuietly(reading.text);
      Closeables.closeQuietly(reading.bytes);
      reading = null;
    }
  }

  /** One source, which is opened when its first entry is asked for. */
  private final class Reading {
    private final Source source;
    private @Nullable CountingInputStream bytes;
    private @Nullable TextStream text;
    private @Nullable Records records;

    Reading(Source source) {
      this.source = source;
    }

    @Nullable Entry next() throws IOException {
      if (text == null || records == null) {
        bytes = new CountingInputStream(source.open());
        text = Decoding.open(bytes, source.name(), options);
        records = InputFormat.read(text);
      }
      text.passedRecord();
      return records.next();
    }

    long bytesRead() {
      return bytes == null ? 0 : bytes.getCount();
    }
  }
}
