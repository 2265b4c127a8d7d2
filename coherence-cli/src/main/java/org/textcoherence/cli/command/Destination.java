package org.textcoherence.cli.command;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.cli.output.Console;

/** A file that a command will write once its long work is done. */
final class Destination {
  private Destination() {}

  /** Throws unless the file can be written, and leaves it as it is. */
  static void check(String flag, Path file) {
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

  /** Throws if the file is also one of the inputs, which writing it would destroy. */
  static void checkNotAmong(List<String> inputs, Path file) throws IOException {
    for (String input : inputs) {
      File other = new File(input);
      if (other.isFile() && Files.exists(file) && Files.isSameFile(other.toPath(), file)) {
        throw new ConfigurationException(file + " is also an input; write to another file");
      }
    }
  }

  /** Returns where to write, so that what was made of part of the input replaces nothing. */
  static Path sparing(Path file, Job job, Console console) {
    if (!job.hasFailures() || !Files.exists(file)) {
      return file;
    }
    Path beside = Path.of(file + ".partial");
    console.say("some input failed, so " + file + " stays as it was; the new one is " + beside);
    return beside;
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
