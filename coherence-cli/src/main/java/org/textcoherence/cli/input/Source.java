package org.textcoherence.cli.input;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A file or standard input, not yet opened.
 *
 * @param size the number of bytes, or -1 if it is not known
 */
record Source(String name, long size, Opener opener) {
  /** Returns what a command-line argument stands for: "-", a file, or the files in a folder. */
  static List<Source> expand(String argument, InputStream standardInput, Consumer<String> warn) {
    if (argument.equals("-")) {
      // A sequence remembers its end, whereas a terminal would wait for another Ctrl-D.
      InputStream once = new SequenceInputStream(standardInput, InputStream.nullInputStream());
      return List.of(new Source("stdin", -1, () -> once));
    }
    try {
      Path path = Path.of(argument);
      return Files.isDirectory(path) && !argument.isEmpty()
          ? Folder.sources(path, warn)
          : List.of(of(path));
    } catch (InvalidPathException e) {
      return List.of(failed(argument, "this is no file name here; use a UTF-8 locale"));
    }
  }

  static Source of(Path file) {
    long size = Files.exists(file) && !Files.isRegularFile(file) ? -1 : file.toFile().length();
    // Files.newInputStream would try to seek in a pipe such as <(command).
    return new Source(file.toString(), size, () -> new FileInputStream(file.toFile()));
  }

  static Source failed(String name, String problem) {
    return new Source(
        name,
        0,
        () -> {
          throw new IOException(problem);
        });
  }

  InputStream open() throws IOException {
    return opener.open();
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

  /** Opens the bytes. */
  @FunctionalInterface
  interface Opener {
    InputStream open() throws IOException;
  }
}
