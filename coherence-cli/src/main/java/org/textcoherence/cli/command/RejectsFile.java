package org.textcoherence.cli.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.io.Entry;
import org.textcoherence.io.RecordWriter;

/** The file of rejected records. It is opened at the first record, which shows what kind it is. */
final class RejectsFile implements Closeable {
  private static final String FLAG = "--rejected";

  /** A line that could not be read may well come first. */
  private static final FileKind JSON_LINES =
      FileKind.of("a file of JSON lines", "(?s)(.*\\n)?[^\\w\\n]{0,12}\\{[\\s\\x00]*+\"");

  private static final FileKind PATHS =
      FileKind.of(
          "a list of paths",
          "(?:(?:[^\\n]*\\.\\w{1,8}|[^\\s]+)\\r?\\n)++[^\\n]*+\\z(?<=\\n|[\\s\\S]{4096})");

  private final @Nullable Path file;
  private final OverwriteFlags output;
  private OutputStream out = OutputStream.nullOutputStream();
  private @Nullable RecordWriter writer;

  /** Without a file, the records are dropped. */
  RejectsFile(@Nullable Path file, OverwriteFlags output, List<String> inputs) throws IOException {
    this.file = file;
    this.output = output;
    if (file != null && !isDevice(file)) {
      if (file.toString().matches("(?i).*\\.zstd?")) {
        throw new ConfigurationException(FLAG + " cannot write zstd; end its name in .gz");
      }
      output.checkPlace(FLAG, file, inputs);
    }
  }

  RecordWriter writerFor(Entry entry) throws IOException {
    if (writer == null) {
      if (file != null) {
        out = open(file, entry);
      }
      writer = new RecordWriter(out);
    }
    return writer;
  }

  boolean isMixed() {
    return writer != null && writer.isMixed();
  }

  @Override
  public void close() throws IOException {
    if (writer == null && file != null && !Files.exists(file)) {
      out = create(file);
    }
    out.close();
  }

  private OutputStream open(Path path, Entry first) throws IOException {
    if (!isDevice(path)) {
      output.checkKind(FLAG, path, kindOf(first));
    }
    return create(path);
  }

  private static OutputStream create(Path path) throws IOException {
    OutputStream stored = new FileOutputStream(path.toFile());
    return new BufferedOutputStream(
        FileKind.isGzipped(path) ? new GZIPOutputStream(stored) : stored);
  }

  private static FileKind kindOf(Entry entry) throws IOException {
    return switch (entry.format()) {
      case JSONL -> JSON_LINES;
      case CSV, TSV -> FileKind.of("a table with the input's header", header(entry));
      default -> PATHS;
    };
  }

  private static String header(Entry entry) throws IOException {
    ByteArrayOutputStream header = new ByteArrayOutputStream();
    new RecordWriter(header).skip(entry);
    return header.size() == 0 ? "\\z" : Pattern.quote(header.toString(ISO_8859_1));
  }

  private static boolean isDevice(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
  }
}
