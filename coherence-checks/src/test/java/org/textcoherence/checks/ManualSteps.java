package org.textcoherence.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.textcoherence.cli.command.Commands;
import org.textcoherence.cli.output.Console;

/** Runs a page of the manual in the working folder. */
final class ManualSteps {
  private ManualSteps() {}

  /**
   * Runs steps in a folder, and returns what they show their reader. The manual's paths are
   * relative, and only a new process can have another working folder.
   */
  static String run(List<String> steps, Path folder, Path classes) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-ea", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"));
    command.add(ManualSteps.class.getName());
    command.addAll(steps);
    ProcessBuilder java = new ProcessBuilder(command).directory(folder.toFile());
    java.environment()
        .put("CLASSPATH", classes + File.pathSeparator + System.getProperty("java.class.path"));
    Path shown = folder.resolve("shown");
    Path log = folder.resolve("log");
    Process process = java.redirectOutput(shown.toFile()).redirectError(log.toFile()).start();
    process.getOutputStream().close();

    int status = process.waitFor();

    assertThat(status)
        .withFailMessage("%s%s", Files.readString(shown), Files.readString(log))
        .isZero();
    return Files.readString(shown);
  }

  /** Takes the classes of snippets and lines of shell, and throws at the first that fails. */
  public static void main(String[] steps) throws Exception {
    for (String step : steps) {
      System.err.println("$ " + step);
      if (step.contains(" ")) {
        command(step);
      } else {
        var run = Class.forName(step).getDeclaredMethod("run");
        run.setAccessible(true);
        run.invoke(null);
      }
    }
  }

  private static void command(String line) throws IOException {
    String[] parts = line.replaceFirst(" +#.*", "").split(" > ", -1);
    List<String> words = List.of(parts[0].split(" +"));
    assertThat(words.get(0)).as("the program").isIn("coherence", "./coherence");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream messages = new ByteArrayOutputStream();

    int status =
        Commands.run(
            new Console(System.in, out, messages, Set.of()),
            words.stream().skip(1).toArray(String[]::new));

    if (parts.length > 1) {
      Files.write(Path.of(parts[1]), out.toByteArray());
    } else {
      out.writeTo(System.out);
    }
    messages.writeTo(System.out);
    System.out.flush();
    boolean findsFaults =
        words.contains("--fail-on-findings") || messages.toString(UTF_8).contains("did not pass");
    assertThat(status).as("the status").isEqualTo(findsFaults ? 1 : 0);
    assertThat(out.size()).as("the size of the output").isPositive();
  }
}
