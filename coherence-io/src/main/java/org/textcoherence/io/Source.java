package org.textcoherence.io;

import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file or standard input, not yet opened.
 *
 * @param size the number of bytes, or -1 if it is not known
 */
record Source(String name, long size, IOSupplier<InputStream> opener) {
  /** Returns what a command-line argument stands for: "-", a file, or the files in a folder. */
  static List<Source> expand(
      String argument, InputStream standardInput, Exclusions excluded, Consumer<String> warn) {
    if (argument.equals("-")) {
      // A sequence remembers its end, whereas a terminal would wait for another Ctrl-D.
      InputStream once = new SequenceInputStream(standardInput, InputStream.nullInputStream());
      return List.of(of(once, "stdin"));
    }
    try {
      return expand(Path.of(argument), excluded, warn);
    } catch (InvalidPathException e) {
      return List.of(failed(argument, "this is no file name here; use a UTF-8 locale"));
    }
  }

  static List<Source> expand(Path path, Exclusions excluded, Consumer<String> warn) {
    if (excluded.cover(path, path)) {
      return List.of();
    }
    return Files.isDirectory(path) && !path.toString().isEmpty()
        ? Folder.sources(path, excluded, warn)
        : List.of(of(path));
  }

  static Source of(InputStream in, String name) {
    return new Source(name, -1, () -> in);
  }

  static Source of(Path file) {
    long size = Files.exists(file) && !Files.isRegularFile(file) ? -1 : sizeOf(file);
    // Files.newInputStream would try to seek in a pipe such as <(command).
    return new Source(
        file.toString(),
        size,
        () ->
            file.getFileSystem().equals(FileSystems.getDefault())
                ? new FileInputStream(file.toFile())
                : Files.newInputStream(file));
  }

  static Source failed(String name, String problem) {
    return new Source(
        name,
        0,
        () -> {
          throw new IOException(problem);
        });
  }

  private static long sizeOf(Path file) {
    try {
      return Files.size(file);
    } catch (IOException e) {
      return 0; // Opening it will say why.
    }
  }

  InputStream open() throws IOException {
    return opener.get();
  }

  boolean is(Path file) {
    try {
      return size >= 0 && Files.exists(file) && Files.isSameFile(Path.of(name), file);
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  /** Returns this source or, if it is a pipe, a copy in a temporary file. */
  Source rereadable() throws IOException {
    if (size >= 0) {
      return this;
    }
    File copy = Files.createTempFile("coherence-", ".input").toFile();
    copy.deleteOnExit();
    try (InputStream in = open();
        OutputStream out = new FileOutputStream(copy)) {
      in.transferTo(out);
    } catch (IOException e) {
      throw new IOException("cannot copy " + explain(e) + " (to " + copy + ")", e);
    }
    return new Source(name, copy.length(), () -> new FileInputStream(copy));
  }

  /** Returns a message about a failure to read this source. */
  String explain(IOException e) {
    if (e instanceof FileNotFoundException) {
      boolean exists = Files.exists(Path.of(name)) && !name.isEmpty();
      return name
          + (exists ? ": cannot open it; check its permissions" : ": no such file or folder");
    }
    return name + ": " + (e instanceof EOFException ? "the file is truncated" : e.getMessage());
  }
}
