package org.textcoherence.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs other programs to their end. */
public final class Programs {
  static final String CLASS_PATH = System.getProperty("java.class.path");

  private Programs() {}

  /** Runs a class in a JVM with default options, and returns its standard output. */
  static String java(String classPath, Class<?> program) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return run(List.of(java, "-cp", classPath, program.getName()));
  }

  public static String run(List<String> command) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("coherence-speed", ".log");
    try {
      Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException(command.get(0) + " failed:\n" + output + Files.readString(errors));
      }
      return output;
    } finally {
      Files.delete(errors);
    }
  }
}
