package org.textcoherence.cli.input;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** All the files that a command was given. */
public final class Sources {
  private final List<Source> all;

  private Sources(List<Source> all) {
    this.all = all;
  }

  /**
   * Finds the files, and opens none yet.
   *
   * @param arguments files, folders, and "-" for standard input
   * @param warn receives what is worth saying but is no failure
   */
  public static Sources of(
      List<String> arguments, InputStream standardInput, Consumer<String> warn) {
    return new Sources(
        arguments.stream()
            .flatMap(name -> Source.expand(name, standardInput, warn).stream())
            .toList());
  }

  /** Returns sources that can be read many times: pipes are copied to temporary files. */
  public Sources rereadable() throws IOException {
    List<Source> copies = new ArrayList<>();
    for (Source source : all) {
      copies.add(source.size() < 0 ? copy(source) : source);
    }
    return new Sources(copies);
  }

  /** Returns the size of all files as they are stored, or -1 if one is a pipe. */
  public long bytes() {
    return all.stream().anyMatch(source -> source.size() < 0)
        ? -1
        : all.stream().mapToLong(Source::size).sum();
  }

  /** Starts to read the documents. */
  public Entries read(InputOptions options) {
    return new Entries(all.iterator(), options);
  }

  private static Source copy(Source pipe) throws IOException {
    File copy = Files.createTempFile("coherence-", ".input").toFile();
    copy.deleteOnExit();
    try (InputStream in = pipe.open();
        OutputStream out = new FileOutputStream(copy)) {
      in.transferTo(out);
    } catch (IOException e) {
      throw new IOException("cannot copy " + pipe.explain(e) + " (to " + copy + ")", e);
    }
    return new Source(pipe.name(), copy.length(), () -> new FileInputStream(copy));
  }
}
