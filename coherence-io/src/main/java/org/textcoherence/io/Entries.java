package org.textcoherence.io;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.io.CountingInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;

/** The documents of several files, in order, read one at a time. */
final class Entries extends AbstractIterator<Entry> implements AutoCloseable {
  static final String REST = ". The rest of the file was not read";

  private final InputOptions options;
  private final Iterator<Source> sources;
  private final List<Path> temporaryFiles = new CopyOnWriteArrayList<>();
  private long finishedBytes;
  private @Nullable OpenSource open;

  Entries(Iterator<Source> sources, InputOptions options) {
    this.sources = sources;
    this.options = options;
  }

  @Override
  protected @Nullable Entry computeNext() {
    while (open != null || sources.hasNext()) {
      OpenSource file = open != null ? open : new OpenSource(sources.next());
      open = file;
      try {
        Entry entry = file.next();
        if (entry != null) {
          file.yielded = true;
          return entry.readAs(file.format, finishedBytes + file.bytesRead());
        }
        closeFile();
      } catch (IOException e) {
        return giveUp(file, file.source.explain(e));
      } catch (UncheckedIOException e) {
        return giveUp(file, file.source.explain(requireNonNull(e.getCause())));
      } catch (InvalidInputException e) {
        return giveUp(file, String.valueOf(e.getMessage()));
      }
    }
    return endOfData();
  }

  @Override
  public void close() {
    closeFile();
    temporaryFiles.forEach(file -> FileUtils.deleteQuietly(file.toFile()));
  }

  private Entry giveUp(OpenSource file, String problem) {
    closeFile();
    String said = file.yielded && !problem.contains("not read") ? problem + REST : problem;
    return Entry.failed(file.source.name(), said).readAs(file.format, finishedBytes);
  }

  /** A command that ends early calls this while another thread still waits for a pipe. */
  private void closeFile() {
    OpenSource file = open;
    open = null;
    if (file != null) {
      finishedBytes += file.bytesRead();
      IOUtils.closeQuietly(file.text, file.bytes);
    }
  }

  /** One source, which is opened when its first entry is asked for. */
  private final class OpenSource {
    private final Source source;
    private InputFormat format;
    private boolean yielded;
    private @Nullable CountingInputStream bytes;
    private @Nullable TextStream text;
    private @Nullable Records records;

    OpenSource(Source source) {
      this.source = source;
      this.format = Formats.declared(source.name(), options).orElse(InputFormat.TXT);
    }

    @Nullable Entry next() throws IOException {
      if (text == null || records == null) {
        bytes = new CountingInputStream(source.open());
        if (options.format == null) {
          FileTypes.refuseByName(source.name());
        }
        text = TextStream.open(bytes, source.name(), options);
        text.onTemporaryFile(temporaryFiles::add);
        format = Formats.of(text);
        records = Formats.read(format, text);
      }
      text.passedRecord();
      return records.next();
    }

    long bytesRead() {
      return bytes == null ? 0 : bytes.getCount();
    }
  }
}
