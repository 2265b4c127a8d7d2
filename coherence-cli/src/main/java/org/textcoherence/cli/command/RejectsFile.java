package org.textcoherence.cli.command;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.io.RecordWriter;

/** The file of rejected records. It is opened at the first record, so a false start spares it. */
final class RejectsFile {
  private static final String FLAG = "--rejected";

  private final @Nullable Path file;
  private OutputStream out = OutputStream.nullOutputStream();
  private @Nullable RecordWriter writer;

  /** Without a file, the records are dropped. */
  RejectsFile(@Nullable Path file, OverwriteFlags output, InputFlags input) throws IOException {
    this.file = file;
    if (file == null || isDevice(file)) {
      return;
    } else if (file.toString().matches("(?i).*\\.zstd?")) {
      throw new ConfigurationException(FLAG + " cannot write zstd; end its name in .gz");
    }
    output.checkEmpty(FLAG, file, input);
    for (String name : input.names()) {
      if (!name.equals("-") && !new File(name).exists()) {
        throw new InvalidInputException(name + ": no such file or folder, so nothing was written");
      }
    }
  }

  RecordWriter writer() throws IOException {
    if (writer == null) {
      if (file != null) {
        OutputStream stored = new FileOutputStream(file.toFile());
        boolean packed = file.toString().matches("(?i).*\\.gz");
        out = new BufferedOutputStream(packed ? new GZIPOutputStream(stored) : stored);
      }
      writer = new RecordWriter(out);
    }
    return writer;
  }

  void flush() throws IOException {
    out.flush();
  }

  void close() throws IOException {
    out.close();
  }

  private static boolean isDevice(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
  }
}
