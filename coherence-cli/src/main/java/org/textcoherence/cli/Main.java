package org.textcoherence.cli;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.textcoherence.cli.command.Commands;
import org.textcoherence.cli.output.Console;
import org.textcoherence.cli.output.StandardOutput;

/** Connects the command to the process. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with 0 if it is done, 1 if input failed and 2 on wrong usage. */
  public static void main(String[] arguments) {
    // Whatever a plugin prints must not get among the results.
    System.setOut(System.err);
    Map.of("defaultLogLevel", "warn", "showThreadName", "false", "showLogName", "false")
        .forEach(
            (key, value) ->
                System.getProperties().putIfAbsent("org.slf4j.simpleLogger." + key, value));
    Console console = new Console(System.in, new StandardOutput(), System.err, terminals());
    System.exit(Commands.run(console, arguments));
  }

  /** Java cannot tell for each stream whether it is a terminal, so the start script does. */
  private static Set<Console.Channel> terminals() {
    String named = System.getProperty("coherence.cli.terminals", "");
    return Arrays.stream(Console.Channel.values())
        .filter(channel -> named.contains(channel.name()))
        .collect(Collectors.toSet());
  }
}
