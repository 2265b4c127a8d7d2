package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.textcoherence.cli.command.Commands;
import org.textcoherence.cli.output.Console;

/** Runs a page of the manual in the working folder. */
final class ManualSteps {
  private ManualSteps() {}

  /** Takes the classes of snippets and lines of shell, and throws at the first that fails. */
  public static void main(String[] steps) throws Exception {
    for (String step : steps) {
      System.out.println("$ " + step);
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

    int status =
        Commands.run(
            new Console(System.in, out, System.err, Set.of()),
            words.stream().skip(1).toArray(String[]::new));

    assertThat(status).as("the status").isEqualTo(words.contains("--fail-on-findings") ? 1 : 0);
    assertThat(out.size()).as("the size of the output").isPositive();
    if (parts.length > 1) {
      Files.write(Path.of(parts[1]), out.toByteArray());
    }
  }
}
