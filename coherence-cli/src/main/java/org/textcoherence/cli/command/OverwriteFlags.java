package org.textcoherence.cli.command;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.cli.output.Console;
import picocli.CommandLine.Option;

/** Guards the files that a command will write once its long work is done. */
final class OverwriteFlags {
  @Option(
      names = "--force",
      order = 90,
      description = "Overwrite an output file that would otherwise be refused.")
  boolean force;

  /** Throws unless the file can be written without harm, and leaves it as it is. */
  void check(String flag, Path file, FileKind kind, InputFlags input) throws IOException {
    checkPlace(flag, file, input);
    if (!mayReplace(file, kind)) {
      throw refusal(flag, file, "exists and is not " + kind.noun());
    }
  }

  /** Throws as well if the file has any content, since records look like a user's own data. */
  void checkRejects(Path file, InputFlags input) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
      return; // A device has nothing to lose.
    } else if (file.toString().matches("(?i).*\\.zstd?")) {
      throw new ConfigurationException("--rejected cannot write zstd; end its name in .gz");
    }
    checkPlace("--rejected", file, input);
    if (!force && Files.exists(file) && Files.size(file) > 0) {
      throw refusal("--rejected", file, "exists and is not empty");
    }
    for (String name : input.names()) {
      if (!name.equals("-") && !new File(name).exists()) {
        throw new InvalidInputException(name + ": no such file or folder, so nothing was written");
      }
    }
  }

  /** Returns where to write, so that what was made of part of the input replaces nothing. */
  Path destination(Path file, FileKind kind, CorpusJob job, Console console) throws IOException {
    if (!job.hasFailures() || !Files.exists(file)) {
      return file;
    }
    Path beside = Path.of(file + ".partial");
    while (!mayReplace(beside, kind)) {
      beside = Path.of(beside + ".partial");
    }
    console.say("some input failed, so " + file + " stays as it was; the new one is " + beside);
    return beside;
  }

  /** Makes the checks that even --force does not lift. */
  private static void checkPlace(String flag, Path file, InputFlags input) {
    checkWritable(flag, file);
    boolean read =
        input.documents(InputStream.nullInputStream()).includes(file)
            || (input.names().contains("-") && isRedirected("/dev/stdin", file));
    if (read) {
      throw new ConfigurationException(file + " is also an input; write to another file");
    } else if (isRedirected("/dev/stdout", file)) {
      throw new ConfigurationException(file + " is also standard output; write to another file");
    }
  }

  private static ConfigurationException refusal(String flag, Path file, String why) {
    return new ConfigurationException(
        flag + " " + file + " " + why + "; name another file, or add --force to overwrite it");
  }

  private boolean mayReplace(Path file, FileKind kind) throws IOException {
    return force || !Files.exists(file) || (Files.isRegularFile(file) && kind.includes(file));
  }

  private static void checkWritable(String flag, Path file) {
    Path folder = file.toAbsolutePath().getParent();
    String problem = "";
    if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
      problem = "it is a folder or a device; name a file";
    } else if (!Files.isDirectory(folder)) {
      problem = "there is no folder " + folder + "; create it first";
    } else if ((Files.exists(file) && !Files.isWritable(file)) || !canCreateFileIn(folder)) {
      problem = "it is read-only, or its disk is full; choose another place";
    }
    if (!problem.isEmpty()) {
      throw new ConfigurationException("Cannot write " + flag + " " + file + ": " + problem);
    }
  }

  private static boolean isRedirected(String stream, Path file) {
    try {
      return Files.isSameFile(Path.of(stream), file);
    } catch (IOException absent) {
      return false;
    }
  }

  private static boolean canCreateFileIn(Path folder) {
    try {
      Files.delete(Files.createTempFile(folder, ".coherence-", ".tmp"));
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
